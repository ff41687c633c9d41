#include <stdio.h>
int main(void) {
    long long sum = 5000000000, x;
    while (scanf("%lld", &x) == 1) sum += x;
    printf("%I64d\n", sum); // 1 -2 40: WA format | `%lld`
}
