// Merge sort: each value on the right passes the larger ones on the left.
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
    cout << sortAndCount(a, 0, n) << "\n";
}
