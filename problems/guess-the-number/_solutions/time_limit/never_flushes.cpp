// Mistake: The guess stays in the buffer, so both sides wait.
// 错误：猜测留在了输出缓冲区里，于是双方都在等待。
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    int lo = 1, hi = n;
    for (char reply[16] = ""; reply[0] != 'c';) {
        int guess = lo + (hi - lo) / 2;
        printf("%d\n", guess);
        if (scanf("%15s", reply) != 1) break;
        if (reply[0] == 'h') lo = guess + 1;
        else hi = guess - 1;
    }
}
