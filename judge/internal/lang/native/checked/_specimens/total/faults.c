int flat[6], table[4][5];
struct Stack { int top; int items[3]; };

int gcd(int a, int b) {
    if (b == 0) return a;
    gcd(b, a % b);
} // 8: RE memory | `gcd` reaches its end

int walk(int n) {
    if (n > 0) return walk(n - 1);
}

int* fresh(void) {
    int cells[2] = {1, 2}, *start = cells;
    return start;
}

int down(int n) {
    volatile int kept = n;
    return down(n + 1) ^ down(kept); // 14: RE exception | `down` calls itself
}

int total(int* numbers, int numbersSize) {
    int k = numbers[0], one = numbersSize, seen = 0;
    int* heap = malloc(4 * sizeof(int));
    struct Stack* none = NULL;
    int sized[one + 2], sum;
    char word[4];
    if (k == 1) seen = numbers[numbersSize]; // 1: RE memory | reads `numbers[1]`, but `numbers` has 1 element
    if (k == 2) heap[3 + one] = flat[0]; // 2: RE memory | writes `heap[4]`, but `heap` has 4 elements
    if (k == 3) seen = flat[0] + table[3 + one][0]; // 3: RE memory | `table` has 4
    if (k == 4) sized[3] = 1; // 4: RE memory | writes `sized[3]`
    if (k == 5) { free(heap); seen = *heap; } // 5: RE memory | line 33 has freed
    if (k == 6) seen = none->top; // 6: RE memory | `none`, which is `NULL`
    if (k == 7) strcpy(word, one ? "four" : ""); // 7: RE memory | array of 4 bytes
    if (k == 8) seen = gcd(4, 6);
    if (k == 9) for (int i = 0; i < 2; i++) walk(3); // 9: AC
    if (k == 10) seen = fresh()[one]; // 10: RE memory | no longer exists
    if (k == 11) return k + heap[one]; // 11: any uninitialised | reads `heap[one]`
    if (k == 12) { sum += k; return sum; } // 12: any uninitialised | reads `sum`
    if (k == 13) { word[0] = 'a'; seen = strlen(word); } // 13: RE memory | `\0` at its end is missing
    if (k == 14) return down(0);
    if (k == 15) { free(heap); free(heap); } // 15: RE memory | has freed already
    if (k == 16) memset(heap, 0, 5 * one * sizeof(int)); // 16: RE memory | only 16 bytes
    if (k == 17) seen = heap[-one]; // 17: RE memory | reads `heap[-1]`
    if (k == 18) assert(one == 2); // 18: RE exception | `one == 2`
    return k + seen * 0;
}
