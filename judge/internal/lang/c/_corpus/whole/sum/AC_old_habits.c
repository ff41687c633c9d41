#include <stdio.h>

char line[2000000], *at = line;
long long total;

main() {
    gets(line);
    while (*at) total += strtol(at, &at, 10);
    printf("%lld\n", total);
}
