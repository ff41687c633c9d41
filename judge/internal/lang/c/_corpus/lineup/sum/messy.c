#include <stdio.h>
long long table[4000][4000];
int read(long long* x) { return scanf("%lld", x) == 1; } // TLE: == 1 => != 0
void main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    long long x, sum = table[9][9]++; // WA: table[9][9]++ => ++table[9][9]
    while (read(&x))
        if (x > 0) sum += x; // AC: > 0 => >= 0
        else sum -= -x; // WA: -x => x // CE: -x => y
    printf("%lld\n", sum); // WA: %lld => sum=%lld
}
