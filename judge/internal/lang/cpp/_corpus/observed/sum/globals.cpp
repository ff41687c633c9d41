// cut
#include <iostream>
#include <vector>
using namespace std;
int dp[3000][3000], n;
vector<int> edges[2];
int main() {
    ios::sync_with_stdio(false);
    cin >> n;  // step 1: @globals = dp,n,edges
    cout << n;
    dp[1][2] = 7;  // step 1: @printed = 1; n = 1
    edges[1].push_back(4);
    while (true) {}  // step 900: dp.1.2 = 7; dp.1 = [16 of 3000]; edges = [[],[4]]
}
