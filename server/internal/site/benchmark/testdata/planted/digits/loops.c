#include <stdio.h>

int is_prime(int x) {
    if (x < 2) return 0; // wrong: x < 2 => x < 1
    for (int d = 2; d * d <= x; d++) // wrong: <= => <
        if (x % d == 0) return 0;
    return 1; // memory@8@22: return 1; =>
}

int main(void) {
    int n;
    scanf("%d", &n); // memory: &n => n
    int rest = n;
    int sum = 0;
    int reversed = 0; // memory@18: reversed = 0 => reversed
    while (rest > 0) { // endless: > => >=
        sum += rest % 10; // wrong: rest % 10 => n % 10
        reversed = reversed * 10 + rest % 10;
        rest /= 10; // endless@16: rest /= 10 => rest / 10
    }
    printf("%d %d\n", sum, reversed);
    if (is_prime(n)) printf("YES\n"); // wrong: (n) => (rest)
    else printf("NO\n");
    return 0;
}
