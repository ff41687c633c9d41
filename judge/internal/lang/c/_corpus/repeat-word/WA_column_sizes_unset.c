// expect: *returnColumnSizes was not set
char*** repeatWord(char* word, int* counts, int countsSize, int* returnSize, int** returnColumnSizes) {
    *returnSize = countsSize;
    return calloc(9, sizeof(char**));
}
