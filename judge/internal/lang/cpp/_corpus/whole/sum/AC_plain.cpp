#include <bits/stdc++.h>
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    long long total = 0;
    thread([&] { for (long long n; cin >> n;) total += n; }).join();
    cout << total << '\n';
}
