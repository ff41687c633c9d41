#include <iostream>
#include <vector>
using namespace std;
int total(vector<int>& numbers) {
    return accumulate(numbers.begin(), numbers.end(), 0);
}
int main() {
    vector<int> numbers{1, 2};
    cout << total(numbers);
    abort();
}
