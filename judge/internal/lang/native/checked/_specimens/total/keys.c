int total(int* numbers, int numbersSize) {
    int key = numbers[0], sum = 0;
    char* bytes = (char*)&key;
    for (int i = 0; i < 4; i++) sum += (bytes[i] & 255) << (8 * i); // 510: AC
    return sum;
}
