#include <stdio.h>
#include <string.h>
char text[1 << 20];
void main() {
    memset(text, 'a', sizeof text - 1);  // covered
    int letters = 0;
    while (text[0])
        letters += strlen(text) > 9;  // spins  // covered
    printf("%d\n", letters);  // not covered
}
