// expect: *returnSize is -1
char*** repeatWord(char* word, int* counts, int countsSize, int* returnSize, int** returnColumnSizes) {
    *returnSize = -1;
    return NULL;
}
