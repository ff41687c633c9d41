int total(int* numbers, int numbersSize) {
    printf("%d\n", numbers[0]); // 5: WA format | must `return` it
    return 0;
}
int main(void) { int n; scanf("%d", &n); }
