#include <bits/stdc++.h>
#pragma GCC optimize("O3,unroll-loops")
#pragma GCC push_options
#pragma GCC pop_options
#ifdef __x86_64__
#pragma GCC target("popcnt")
#endif
__attribute__((optimize("O2"))) int twice(int n) {
    int unused = n;  // covered
    return 2 * n;
}
int main() {
    int unused = 1;  // covered
    unused = twice(unused);  // covered
}
