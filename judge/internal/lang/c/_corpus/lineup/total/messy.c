#define START 0 // WA alone: 0 => 1
struct item { int value; };
static int calls;
static int compare(const void* a, const void* b) { return *(int*)a - *(int*)b; } // AC: *(int*)a - *(int*)b => 0
struct item* wrap(int value) {
    struct item* made = malloc(sizeof *made); // RE: malloc(sizeof *made) => (void*)(long)value
    *made = (struct item){value}; // WA: {value} => {-value}
    return made;
}
int total(int* numbers, int numbersSize) {
    if (calls++) return -1; // 每个用例都从头开始
    qsort(numbers, numbersSize, sizeof(int), compare); // CE: qsort => sort
    int sum = START, steps[] = {1, 2}; // WA: START => 5
    volatile char spare[9], table[1000][1000]; // AC: [9] => [99] // RE alone: [9] => [1000000007]
    spare[0] = table[0][0] = compare(&sum, &sum);
    volatile int at = spare[0];
again:
    if (at < numbersSize) { // WA: < numbersSize => < numbersSize - 1
        sum += ((volatile struct item*)wrap(numbers[at]))->value; // CE: ->value => .value
        at += steps[0]; // WA: [0] => [1]
        goto again;
    }
    do at--; while (at > 0); // TLE: at-- => at = 1
    return sum; // WA: return => if (sum > 2) return 0; return // CE: sum; => sum
}
