int sum;
int total(int* numbers, int numbersSize) {
    static int calls;
    for (int i = 0; i < numbersSize; i++) sum += numbers[i];
    return ++calls * sum;
}
