// input: [5,-7,9]
int index, big[100000];
static void add(int *sum, int rest[], char *word) {
    *sum += rest[0];  // step 1: sum = [0]; rest = [2,3]; word = "对a"; @function = add; @depth = 2; @caller = 13
}  // step 1: sum = [2]

int total(int* numbers, int numbersSize)
{  // steps: 0
    int sum = 0;  // step 1: numbers = [5,-7,9]; numbersSize = 3; no sum; @globals = index,big
    int local[3] = {1, 2, 3}, square[numbersSize][2];
    char word[20] = "对a", letter = '\n';
    memset(square, 0, sizeof square);
    add(&sum, local + 1, word);  // step 1: square = [[0,0],[0,0],[0,0]]; letter = '\n'; big = [16 of 100000]
    int *heap = calloc(2, sizeof *heap), *wild = (int*)8;
    sum = 0;  // step 1: heap = [0,0]; wild = 0x8
    free(heap);
    for (int i = 0; i < numbersSize; i++) sum += numbers[i];  // steps: 4  // step 4: i = 2; sum = -2; heap = ?
    printf("%d", sum);  // step 1: no i; @printed = 0
    return sum;  // step 1: @printed = 1
}  // steps: 0
