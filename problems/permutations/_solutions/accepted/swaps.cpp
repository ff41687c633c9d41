// The numbers before place are chosen; swap each of the others into it in turn.
class Solution {
    static void fill(vector<int>& nums, size_t place, vector<vector<int>>& orders) {
        if (place == nums.size()) {
            orders.push_back(nums);
            return;
        }
        for (size_t i = place; i < nums.size(); i++) {
            swap(nums[place], nums[i]);
            fill(nums, place + 1, orders);
            swap(nums[place], nums[i]);
        }
    }

public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> orders;
        fill(nums, 0, orders);
        return orders;
    }
};
