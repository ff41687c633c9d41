// expect: named total
class Solution {
public:
    int addUp(vector<int>& numbers) { return 0; }
};
