// expect: segmentation fault
// expect: solution.c:5
int total(int* numbers, int numbersSize) {
    int* volatile nowhere = NULL;
    return *nowhere;
}
