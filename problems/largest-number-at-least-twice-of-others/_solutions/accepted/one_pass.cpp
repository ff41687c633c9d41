// Keep the largest value and the runner-up.
class Solution {
public:
    int dominantIndex(vector<int>& nums) {
        int index = 0, second = 0;
        for (int i = 1; i < (int)nums.size(); i++) {
            second = max(second, min(nums[i], nums[index]));
            if (nums[i] > nums[index]) index = i;
        }
        return nums[index] >= 2 * second ? index : -1;
    }
};
