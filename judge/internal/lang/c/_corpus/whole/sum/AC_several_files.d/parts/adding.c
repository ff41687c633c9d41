#include <stdio.h>

long long total(void) {
    long long sum = 0;
    for (long long n; scanf("%lld", &n) == 1;) sum += n;
    return sum;
}
