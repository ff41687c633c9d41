#pragma GCC optimize("O3")
static void count(void) {
    for (unsigned long i = 0; i < -1UL; i++);  // spins  // covered
}

int total(int* numbers, int numbersSize) {
    count();  // waits
    return 0;  // not covered
}
