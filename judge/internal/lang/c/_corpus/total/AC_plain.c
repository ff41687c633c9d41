int total(int* numbers, int numbersSize) {
    int sum = 0;
    for (int i = 0; i < numbersSize; i++) {
        sum += numbers[i];
    }
    return sum;
}
