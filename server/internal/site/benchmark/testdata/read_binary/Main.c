#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    struct timespec began, ended;
    clock_gettime(CLOCK_MONOTONIC, &began);
    int* numbers = malloc(4 * 500000);
    if (!fread(numbers, 4, 500000, fopen("numbers.bin", "rb"))) return 1;
    clock_gettime(CLOCK_MONOTONIC, &ended);
    printf("%ld %d\n", (ended.tv_sec - began.tv_sec) * 1000000000L + ended.tv_nsec - began.tv_nsec, numbers[499999]);
}
