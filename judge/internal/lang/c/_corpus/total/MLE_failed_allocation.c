int total(int* numbers, int numbersSize) {
    char* volatile bytes = malloc((size_t)1 << 60);
    return bytes ? 1 : -1;
}
