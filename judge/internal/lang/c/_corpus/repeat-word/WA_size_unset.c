// expect: *returnSize was not set
char*** repeatWord(char* word, int* counts, int countsSize, int* returnSize, int** returnColumnSizes) {
    if (countsSize == 0) *returnSize = 0;
    return calloc(9, sizeof(char**));
}
