// expect: solution.c:3:
int total(int* numbers, int numbersSize) {
    return missing;
}
