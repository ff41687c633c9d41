char bytes[800 << 20];
int total(int* numbers, int numbersSize) {
    memset(bytes, 1, sizeof bytes);
    return bytes[rand() % 1000];
}
