#include <cstdio>

// Nothing is included for a whole program, so these names are free.
struct vector {} write;

long long read() {
    volatile char frame[400];
    long long n;
    return frame[0] = 0, scanf("%lld", &n) == 1 ? n + read() + frame[0] : 0;
}

int main() { printf("%lld\n", read()); }
