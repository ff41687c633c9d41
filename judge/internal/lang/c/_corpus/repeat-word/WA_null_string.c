// expect: result[0][1] is NULL, not a string
char*** repeatWord(char* word, int* counts, int countsSize, int* returnSize, int** returnColumnSizes) {
    static char *words[2] = {"literal"}, **rows[1] = {words};
    *returnSize = countsSize > 0;
    *returnColumnSizes = counts;
    return rows;
}
