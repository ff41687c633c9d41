// expect: solution.c:2: error: expected the declaration int total(int* numbers, int numbersSize)
int* total(int* numbers, int numbersSize) { return numbers; }
