#include <stdio.h>

int main(void) {
    char reply[16] = "";
    for (int low = 1, high = 100; *reply != 'c';) {
        int guess = (low + high) / 2;
        printf("%d\n", guess);
        fflush(stdout);
        scanf("%15s", reply);
        if (*reply == 'h') low = guess + 1;
        else high = guess - 1;
    }
}
