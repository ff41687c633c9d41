#include <cstdio>

void print(long long n) { printf("%lld\n", n); }
