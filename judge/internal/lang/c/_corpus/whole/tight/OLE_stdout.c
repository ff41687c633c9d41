#include <stdio.h>

int main(void) {
    for (;;) printf("%999d\n", 1);
}
