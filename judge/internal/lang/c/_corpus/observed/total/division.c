int total(int* numbers, int numbersSize) {
    int none = numbers[0] / 1000000;
    return numbers[1] / none; // finding: exception | divides by `none` | 除以
}
