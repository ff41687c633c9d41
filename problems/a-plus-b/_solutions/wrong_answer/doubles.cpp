// A double keeps only 53 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    double a, b;
    cin >> a >> b;
    printf("%.0f\n", a + b);
}
