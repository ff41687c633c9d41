#include <stdio.h>
int twice(int n) { return 2 * n; }
int unused;  // not covered
int main()
{
    int a, b;  // covered

    int c;  // covered
    scanf("%d %d %d",
          &a, &b, &c);  // covered
    if (a > 0)
        c = twice(c);
    else  // not covered
        return 1;  // not covered
    return 0;
    int late;  // not covered
}
