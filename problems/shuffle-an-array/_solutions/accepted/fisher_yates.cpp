// Swap into each place a random one of the values from that place onward.
class Solution {
    vector<int> original;
    mt19937 generator{random_device{}()};

public:
    Solution(vector<int>& nums) : original(nums) {}

    vector<int> reset() { return original; }

    vector<int> shuffle() {
        vector<int> nums = original;
        int last = nums.size() - 1;
        for (int i = 0; i < last; i++) {
            int j = uniform_int_distribution<int>(i, last)(generator);
            swap(nums[i], nums[j]);
        }
        return nums;
    }
};
