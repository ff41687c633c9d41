#include <bits/stdc++.h>
int main() {
#ifndef ONLINE_JUDGE
    freopen("out.txt", "w", stdout);
#endif
    freopen("in.txt", "r", stdin); // 1 -2 40: WA format | `freopen`
    long long sum = 0;
    for (int x; std::cin >> x;) sum += x;
    printf("%lld\n", sum);
}
