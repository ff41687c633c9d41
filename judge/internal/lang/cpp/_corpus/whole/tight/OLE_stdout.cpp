#include <cstdio>

int main() {
    for (;;) printf("%999d\n", 1);
}
