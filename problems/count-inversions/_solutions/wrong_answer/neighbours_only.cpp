// Compares only values that are side by side.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<int> a(n);
    for (int& x : a) scanf("%d", &x);
    long long count = 0;
    for (int i = 1; i < n; i++) count += a[i - 1] > a[i];
    cout << count << "\n";
}
