#include <algorithm>
#include <cstdio>
#include <functional>
using namespace std;

int data[100000], size;
char rest[9];

int main() {
    while (scanf("%d", &data[size]) == 1) size++;
    gets(rest);
    random_shuffle(data, data + size);
    partition(data, data + size, bind2nd(less<int>(), 0));
    register long long total = 0;
    while (size) total += data[--size];
    printf("%lld\n", total);
}
