// expect: solution.c:3: error: max is used, but never defined
int total(int* numbers, int numbersSize) {
    return max(numbers[0], 0) + 1;
}
