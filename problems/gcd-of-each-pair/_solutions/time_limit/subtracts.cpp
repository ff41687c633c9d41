// Subtracts where it should take the remainder.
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
