#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {

    return 0;
}
