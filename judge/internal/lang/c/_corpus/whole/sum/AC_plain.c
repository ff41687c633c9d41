#include <math.h>
#include <stdio.h>

int main(void) {
    double total = 0;
    for (double n; scanf("%lf", &n) == 1;) total += round(n);
    printf("%.0f\n", total);
}
