// Mistake: eof() turns true only after a read has failed, so the last pair is answered twice.
// 错误：eof() 要在读取失败之后才为真，所以最后一对数被回答了两次。
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long a = 0, b = 0;
    while (!cin.eof()) {
        cin >> a >> b;
        cout << gcd(a, b) << "\n";
    }
}
