// expect: named total
int addUp(int* numbers, int numbersSize) { return 0; }
