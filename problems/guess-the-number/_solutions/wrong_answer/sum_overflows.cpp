// Mistake: lo + hi does not fit in an int.
// 错误：lo + hi 超出了 int 的范围。
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    int lo = 1, hi = n;
    for (string reply; reply != "correct";) {
        int guess = (lo + hi) / 2;
        cout << guess << endl;
        if (!(cin >> reply)) break;
        if (reply == "higher") lo = guess + 1;
        else hi = guess - 1;
    }
}
