#include <stdio.h>

int main(void) {
    int numbers[100], size = 0;
    while (scanf("%d", &numbers[size]) == 1) size++;
    printf("%d\n", numbers[0] + numbers[size - 1]);
}
