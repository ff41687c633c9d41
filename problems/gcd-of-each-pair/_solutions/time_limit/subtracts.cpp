// Mistake: Subtracts where it should take the remainder.
// 错误：该取余数的地方用了减法。
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long a, b;
    while (cin >> a >> b) {
        while (a != 0 && b != 0) {
            if (a > b) a -= b;
            else b -= a;
        }
        cout << a + b << "\n";
    }
}
