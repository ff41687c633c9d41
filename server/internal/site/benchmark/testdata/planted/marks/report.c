#include <stdio.h>

int main() {
    int a[200]; // memory@12: 200 => 20
    int n, i;
    int max = 0;
    int min = 100; // memory@18: min = 100 => min
    int count = 0; // memory@19@24: count = 0 => count
    double sum = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        scanf("%d", &a[i]); // memory: &a[i] => a[i]
    }
    i = 0; // wrong: 0 => 1
    while (i < n) {
        sum = sum + a[i]; // wrong: sum + a[i] => a[i]
        if (a[i] > max) max = a[i];
        if (a[i] < min) min = a[i]; // wrong: if => else if
        if (a[i] >= 60) count++; // wrong: 60) => 60);
        i++; // endless@15: i++; =>
    }
    printf("%d %d\n", max, min);
    printf("%.2f\n", sum / n); // wrong: %.2f => %f ;; wrong: sum / n => sum / (n - 1)
    printf("Passed: %d\n", count); // wrong: Passed => passed
    return 0;
}
