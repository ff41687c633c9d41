int total(int* numbers, int numbersSize) {
    for (;;) puts("more");
}
