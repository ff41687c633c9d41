#include <bits/stdc++.h>
#define int long long
using namespace std;
int table[4000][4000];
template <class T> T twice(T x) { return x + x; } // WA: x + x => x * x
signed main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    ios::sync_with_stdio(false);
    int x, sum = table[9][9]++; // WA: table[9][9]++ => ++table[9][9]
    while (cin >> x) // CE: >> => << // CE: >> x => >> &x
        if (x > 0) sum += x; // AC: > 0 => >= 0
        else sum -= -x; // WA: -x => x
    cout << twice(sum) / 2 << endl; // CE: twice(sum) => twice(&sum)
    return 0; // RE: 0 => 3
}
