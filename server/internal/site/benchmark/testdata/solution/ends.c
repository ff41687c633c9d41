int ends(int* numbers, int numbersSize) {
    return numbers[0] + numbers[numbersSize - 1];
}
