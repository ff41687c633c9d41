#include <stdio.h>
#include <stdlib.h>
int total(int*, int);
int main(void) {
    printf("%d\n", total((int[]){1, 2}, 2));
    abort();
}
int total(int* numbers, int numbersSize) {
    return numbersSize ? numbers[0] + total(numbers + 1, numbersSize - 1) : 0;
}
