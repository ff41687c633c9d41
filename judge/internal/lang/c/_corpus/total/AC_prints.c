int total(int* numbers, int numbersSize) {
    int sum = 0;
    while (numbersSize--) printf("%d ", sum += numbers[numbersSize]);
    fputs("E\n", stderr);
    return sum;
}
