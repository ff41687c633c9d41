#include <stdlib.h>

int main(void) {
    for (;;) *(volatile char *)malloc(4000) = 1;
}
