#include <bits/stdc++.h>
using namespace std;

int main() {
    string reply;
    for (int low = 1, high = 100; reply != "correct";) {
        int guess = (low + high) / 2;
        cout << guess << endl;
        cin >> reply;
        reply == "higher" ? low = guess + 1 : high = guess - 1;
    }
}
