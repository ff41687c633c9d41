#include <stdio.h>
int main() {
    int sum = 0; // WA: 0 => 1 // WA: 0 => 2 // WA: 0 => 3 // AC: int => long
    int numbers[20000000], count = 0; // AC: int => signed // AC: = 0 => = 1 - 1
    while (scanf("%d", &numbers[count]) == 1) sum += numbers[count++];
    printf("%d\n", (int)sum);
}
