int total(int* numbers, int numbersSize) {
    int sum = 0;  // covered
    int* nowhere = NULL;  // covered
    if (numbersSize > 5)
        return 0;  // not covered
    sum += *nowhere;  // covered  // step 1: nowhere = null
    sum++;  // not covered  // steps: 0
    return sum;  // not covered
}
