#include <stdio.h>

long long read(void) {
    volatile char frame[400];
    long long n;
    return frame[0] = 0, scanf("%lld", &n) == 1 ? n + read() + frame[0] : 0;
}

int main(void) { printf("%lld\n", read()); }
