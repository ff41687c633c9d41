int total(int* numbers, int numbersSize) {
    for (;;) fprintf(stderr, "%1000d", 0);
}
