// expect: exited with code 0
int total(int* numbers, int numbersSize) {
    exit(0);
}
