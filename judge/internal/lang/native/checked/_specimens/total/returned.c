int *pair(int first) {
    int both[2] = {first, 0};
    return both; // 1: RE memory | returns the address of a local
}
int total(int *numbers, int numbersSize) {
    int *both = pair(numbers[0]);
    return both[0];
}
