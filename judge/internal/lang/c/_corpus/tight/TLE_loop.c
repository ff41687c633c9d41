int total(int* numbers, int numbersSize) {
    for (volatile int spin = 0;; spin = 1) {}
}
