#include <stdio.h>
int scores[3];
main() {
    int k, n = 0;
    long long big = 5000000000;
    double ratio = 0;
    char name[4];
    scanf("%d", &k);
    if (k == 1) sscanf("1", "%d", n); // 1: RE format | write `&n`
    if (k == 2) printf("%d\n", big); // 2: note warning | write `%lld`
    if (k == 3) sscanf("1.5", "%f", &ratio); // 3: note warning | write `%lf`
    if (n = 0) puts("never"); // 4: note warning | write `==`
    if (k == 5) sscanf("7", "%d", &scores[k - 2]); // 5: RE memory | writes `scores[3]`
    if (k == 6) sscanf("Alexandra", "%s", name); // 6: RE memory | array of 4 bytes
    return 0;
}
