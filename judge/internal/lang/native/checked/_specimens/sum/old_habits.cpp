#include <iostream>
#include <cstdio>
#include <string>
using namespace std;
int count, data[3], y1;
int main() {
    int k;
    cin >> k;
    string text = "abc";
    if (k == 1) data[k + 2] = count; // 1: RE memory | writes `data[3]`
    if (k == 2) cout << text.substr(k + 2); // 2: RE exception | position 4, but the length is only 3
}
