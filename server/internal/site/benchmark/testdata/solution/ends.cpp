class Solution {
public:
    int ends(vector<int>& numbers) { return numbers.front() + numbers.back(); }
};
