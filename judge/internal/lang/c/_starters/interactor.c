// Talks with a solution on standard input and output. The arguments are the input file, the answer file
// and a folder for feedback. Exits with 42 to accept, or 43 to reject.
// Here: the input file holds a secret from 1 to 100, to be found in 7 guesses.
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
    FILE *input = fopen(argv[1], "r");
    feedback = argv[3];

    int secret, guess;
    if (fscanf(input, "%d", &secret) != 1) return 1;
    for (int turn = 0; turn < 7; turn++) {
        if (scanf("%d", &guess) != 1) reject("expected a guess");
        puts(secret > guess ? "higher" : secret < guess ? "lower" : "correct");
        fflush(stdout);  // Or both sides will wait.
        if (guess == secret) return 42;
    }
    reject("too many guesses");
}
