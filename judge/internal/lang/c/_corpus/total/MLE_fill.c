int total(int* numbers, int numbersSize) {
    char* bytes = malloc(800 << 20);
    memset(bytes, 1, 800 << 20);
    return bytes[rand() % 1000];
}
