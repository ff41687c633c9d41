char*** repeatWord(char* word, int* counts, int countsSize, int* returnSize, int** returnColumnSizes) {
    if (countsSize == 0) return NULL;
    static char **rows[9], *words[100000];
    for (int j = 0; j < 100000; j++) words[j] = word;
    returnColumnSizes[0] = counts;
    while (countsSize--) rows[(*returnSize)++] = words;
    return rows;
}
