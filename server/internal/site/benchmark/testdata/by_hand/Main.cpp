#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<int> numbers;
    for (int n; cin >> n;) numbers.push_back(n);
    cout << numbers.front() + numbers.back() << "\n";
}
