class Solution {
    int unset;
    int total(int a, int b) { return a + b; }
public:
    int total(vector<int> numbers) { return total(unset, accumulate(numbers.begin(), numbers.end(), 0)); }
};
