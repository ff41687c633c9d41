// eof() turns true only after a read has failed, so the last pair is answered twice.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long a = 0, b = 0;
    while (!cin.eof()) {
        cin >> a >> b;
        cout << gcd(a, b) << "\n";
    }
}
