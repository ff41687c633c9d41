// Moves one unit at a time; volatile keeps the compiler from seeing through the loop.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long a, b;
    cin >> a >> b;
    volatile long long sum = a;
    for (long long i = 0; i < llabs(b); i++) sum = sum + (b > 0 ? 1 : -1);
    cout << sum << "\n";
}
