#include <stdio.h>

long long total(void);

int main(void) { printf("%lld\n", total()); }
