// Swap each nonzero element with the first zero before it.
class Solution {
public:
    void moveZeroes(vector<int>& nums) {
        size_t write = 0;  // Everything from write up to read is zero.
        for (size_t read = 0; read < nums.size(); ++read) {
            if (nums[read] != 0) swap(nums[write++], nums[read]);
        }
    }
};
