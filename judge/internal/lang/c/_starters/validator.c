// Reads an input on standard input. Exits with 42 if it is legal, or prints why not and exits with 43.
// Here: one line of 1 to 100000 integers from -10^9 to 10^9, with single spaces between.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(int condition, const char *reason) {
    if (condition) return;
    puts(reason);
    exit(43);
}

int main(void) {
    int count = 0, after;
    do {
        char word[16], plain[32];
        require(scanf("%15[-0-9]", word) == 1, "a word is not an integer");
        long long number = atoll(word);
        sprintf(plain, "%lld", number);
        require(strcmp(word, plain) == 0, "a word is not an integer");
        require(llabs(number) <= 1000000000, "a number is out of range");
        require(++count <= 100000, "there are more than 100000 numbers");
    } while ((after = getchar()) == ' ');
    require(after == '\n' && getchar() == EOF, "the input must be one line, with a line break after its last number");
    return 42;
}
