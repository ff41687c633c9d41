#define max(a, b) ((a) > (b) ? (a) : (b))
inline int min(int a, int b) { return a < b ? a : b; }
inline int sum(int* numbers, int count) {
    return count < 2 ? count * numbers[0] : sum(numbers, count / 2) + sum(numbers + count / 2, count - count / 2);
}
int compare(int* a, int* b) { return *a - *b; }
int (*volatile indirect)(int, int) = min;
int total(int* numbers, int numbersSize) {
    qsort(numbers, numbersSize, sizeof(int), compare);
    return sum(numbers, max(0, indirect(numbersSize, INT_MAX)));
}
