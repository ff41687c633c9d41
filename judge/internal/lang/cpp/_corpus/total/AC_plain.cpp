class Solution {
public:
    int total(vector<int>& numbers) {
        // The literal keeps its no-break space.
        return accumulate(numbers.begin(), numbers.end(), 0) + sizeof " " - 3 + 1'000 - 1'000;
    }
};
