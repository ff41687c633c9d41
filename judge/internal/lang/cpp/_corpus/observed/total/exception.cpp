class Solution {
public:
    int total(vector<int>& numbers) {
        return numbers.at(70); // finding: exception | `numbers[70]` | 个元素
    }
};
