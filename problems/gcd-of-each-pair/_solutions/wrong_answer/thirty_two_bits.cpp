// Mistake: Reads into int, which is too small for the numbers.
// 错误：把数读入了 int，而它装不下。
#include <bits/stdc++.h>
using namespace std;

int main() {
    int a, b;
    while (cin >> a >> b) cout << gcd(a, b) << "\n";
}
