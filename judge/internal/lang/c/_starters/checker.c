// Reads a solution's output on standard input. The arguments are the input file, the answer file and a
// folder for feedback. Exits with 42 to accept, or 43 to reject. Here: the output must be the answer's one word.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *feedback;

static _Noreturn void reject(const char *reason) {
    char path[4096];
    snprintf(path, sizeof path, "%s/teammessage.txt", feedback);
    fputs(reason, fopen(path, "w"));
    exit(43);
}

int main(int argc, char **argv) {
    FILE *answer = fopen(argv[2], "r");
    feedback = argv[3];

    char expected[32], given[32], extra;
    if (fscanf(answer, "%31s", expected) != 1) return 1;
    if (scanf("%31s %c", given, &extra) != 1) reject("expected exactly one number");
    if (strcmp(given, expected) != 0) reject("the sum is wrong");
    return 42;
}
