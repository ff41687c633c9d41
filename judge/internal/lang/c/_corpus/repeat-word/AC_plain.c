char*** repeatWord(char* word, int* counts, int countsSize, int* returnSize, int** returnColumnSizes) {
    char*** rows = malloc(countsSize * sizeof(char**));
    *returnSize = countsSize;
    *returnColumnSizes = counts;
    for (int i = 0; i < countsSize; i++) {
        rows[i] = counts[i] ? malloc(counts[i] * sizeof(char*)) : NULL;
        for (int j = 0; j < counts[i]; j++) rows[i][j] = word;
    }
    return rows;
}
