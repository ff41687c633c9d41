// since: GCC 12  // input: [5,-7]
int total(int* numbers, int numbersSize) {
    int sum, i, copy[3], *cursor;
    char word[9], letter;
    unsigned char byte = 254;  // step 1: sum = ?; copy = [?,?,?]; cursor = ?; word = ?; letter = ?
    sum = 0;
    for (i = 0; i < numbersSize; i++) sum += copy[i] = numbers[i];  // steps: 3  // step 2: i = 0  // step 3: i = 1
    word[0] = 'a';
    return sum;  // step 1: sum = -2; copy = [5,-7,?]; word = "a"; byte = 254
}
