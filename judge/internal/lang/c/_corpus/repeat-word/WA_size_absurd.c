// expect: (*returnColumnSizes)[0] is 2000000000
char*** repeatWord(char* word, int* counts, int countsSize, int* returnSize, int** returnColumnSizes) {
    *returnSize = 1;
    *returnColumnSizes = counts;
    counts[0] = 2000000000;
    return calloc(9, sizeof(char**));
}
