// Find the maximum, then compare every other value with it.
class Solution {
public:
    int dominantIndex(vector<int>& nums) {
        int index = max_element(nums.begin(), nums.end()) - nums.begin();
        for (int x : nums) {
            if (x != nums[index] && 2 * x > nums[index]) return -1;
        }
        return index;
    }
};
