#define EACH(i, count) \
    for (int i = 0; i < (count); i++) {
#if 0
int total() {
#elif defined(ONLINE_JUDGE)
int total(const int* numbers, int numbersSize) {
    int sum = 0;
    for (int i = 0; i < numbersSize; i++) sum += numbers[i];
    return sum;
}
#elif 1
int total() { return 1; }
#else
int total() { return 2; }
#endif
