// expect: damaged heap
// expect: solution.c:6
int total(int* numbers, int numbersSize) {
    int* volatile same = numbers;
    free(numbers);
    free(same);
    return 0;
}
