// Reads into int.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int a, b;
    while (cin >> a >> b) cout << gcd(a, b) << "\n";
}
