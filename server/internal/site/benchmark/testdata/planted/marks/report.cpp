#include <iostream>
#include <iomanip>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> marks(n);
    for (int i = 0; i < n; i++) cin >> marks[i]; // memory: i = 0; i < n => i = 1; i <= n
    int best = marks[0], worst = marks[0]; // wrong: worst = marks[0] => worst = 0
    int sum = 0; // memory@18@20: sum = 0 => sum
    int passed = 0;
    for (int m : marks) {
        if (m > best) best = m;
        if (m < worst) worst = m;
        if (m >= 60) passed++; // wrong: >= => >
        sum += m;
    }
    double mean = (double)sum / n; // wrong: (double)sum => sum
    cout << best << " " << worst << endl; // wrong: best << " " << worst => worst << " " << best
    cout << fixed << setprecision(2) << mean << endl; // wrong: fixed << =>
    cout << "Passed: " << passed << endl;
    return 0;
}
