// expect: stack overflow
int total(int* numbers, int numbersSize) {
    volatile int frame[16] = {1};
    return total(numbers, numbersSize) + frame[0];
}
