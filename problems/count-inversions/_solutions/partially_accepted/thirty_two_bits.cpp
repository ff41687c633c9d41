// Mistake: The count overflows on long sequences, even those of zeros and ones.
// 错误：序列较长时计数会溢出，即使其中只有 0 和 1。
// Expect: WA, score 30
#include <bits/stdc++.h>
using namespace std;

unsigned sortAndCount(vector<int>& a, int lo, int hi) {
    if (hi - lo < 2) return 0;
    int middle = (lo + hi) / 2;
    unsigned count = sortAndCount(a, lo, middle) + sortAndCount(a, middle, hi);
    for (int i = lo, j = middle; j < hi; j++) {
        while (i < middle && a[i] <= a[j]) i++;
        count += middle - i;
    }
    inplace_merge(a.begin() + lo, a.begin() + middle, a.begin() + hi);
    return count;
}

int main() {
    int n;
    scanf("%d", &n);
    vector<int> a(n);
    for (int& x : a) scanf("%d", &x);
    cout << sortAndCount(a, 0, n) << "\n";
}
