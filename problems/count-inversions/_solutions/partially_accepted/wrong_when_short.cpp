// Mistake: Right on subtask 3, which earns nothing because a slip in the short cut fails subtask 1.
// 错误：子任务 3 是对的，但特判中的笔误使子任务 1 未通过，所以它不得分。
// Expect: WA, score 20
#include <bits/stdc++.h>
using namespace std;

long long sortAndCount(vector<int>& a, int lo, int hi) {
    if (hi - lo < 2) return 0;
    int middle = (lo + hi) / 2;
    long long count = sortAndCount(a, lo, middle) + sortAndCount(a, middle, hi);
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
    if (n == 2) {
        cout << (a[0] > 0 && a[1] == 0) << "\n";
        return 0;
    }
    cout << sortAndCount(a, 0, n) << "\n";
}
