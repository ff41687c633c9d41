// expect: memory that cannot be read
char*** repeatWord(char* word, int* counts, int countsSize, int* returnSize, int** returnColumnSizes) {
    *returnSize = 1;
    *returnColumnSizes = counts;
    return (char***)8;
}
