#include <stdio.h>
#include <stdlib.h>
typedef struct { char name[8]; float score; } Student;
enum Mood { SAD = -1, GLAD };
int order(const void *a, const void *b) {
    return ((Student*)a)->score > ((Student*)b)->score;  // step 1: @depth = 2; @caller = 13
}
void main() {
    long long n, sum = 0;
    Student all[2] = {{"b\"", 1.5f}, {"a", 0.1f}};
    enum Mood mood = SAD;
    unsigned long long most = -1;
    qsort(all, 2, sizeof *all, order);  // step 1: mood = SAD; most = 18446744073709551615
    while (scanf("%lld", &n) == 1) {  // step 1: all = [{name="a",score=0.1},{name="b\"",score=1.5}]
        sum += n;  // step 2: n = -2; sum = 1
    }
    printf("%lld\n", sum);
}  // step 1: @printed = 3
