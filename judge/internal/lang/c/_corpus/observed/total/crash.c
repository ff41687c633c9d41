int total(int* numbers, int numbersSize) {
    int sum = 0;  // covered
    int* nowhere = NULL;  // covered
    if (numbersSize > 5)
        return 0;  // not covered
    sum += *nowhere;  // covered
    sum++;  // not covered
    return sum;  // not covered
}
