// expect: solution.c:3: error: expected
int total(int* numbers, int numbersSize) { return 0; }
struct pair { int a, b; }
