#include <adding.h>
#include <cstdio>

long long total() {
    long long sum = 0;
    for (long long n; scanf("%lld", &n) == 1;) sum += n;
    return sum;
}
