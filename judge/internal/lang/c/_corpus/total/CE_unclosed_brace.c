// expect: solution.c:5: error: expected declaration or statement at end of input
int total(int* numbers, int numbersSize) {
    if (numbersSize) {
        return 1;
}
