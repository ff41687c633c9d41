// Mistake: Tries every pair.
// 错误：枚举了每一对数。
// Expect: TLE, score 30
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<int> a(n);
    for (int& x : a) scanf("%d", &x);
    long long count = 0;
    for (int j = 0; j < n; j++)
        for (int i = 0; i < j; i++) count += a[i] > a[j];
    cout << count << "\n";
}
