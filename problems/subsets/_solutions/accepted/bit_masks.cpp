// Bit i of a mask says whether nums[i] is taken.
class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        int n = nums.size();
        vector<vector<int>> found(1 << n);
        for (int mask = 0; mask < (1 << n); mask++) {
            for (int i = 0; i < n; i++) {
                if ((mask >> i) & 1) found[mask].push_back(nums[i]);
            }
        }
        return found;
    }
};
