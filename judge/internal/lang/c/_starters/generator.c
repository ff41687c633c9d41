// Prints one input. The arguments are SEED and SIZE, and the same two must give the same input.
// Here: one line of SIZE integers.
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    srandom(strtoull(argv[1], NULL, 10));
    int size = atoi(argv[2]);
    for (int i = 0; i < size; i++) printf(i ? " %ld" : "%ld", random() % 2000000001 - 1000000000);
    putchar('\n');
    return 0;
}
