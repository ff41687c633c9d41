// Look for each value's partner among the values before it.
class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> indexOf;
        for (int i = 0; i < (int)nums.size(); ++i) {
            auto partner = indexOf.find(target - nums[i]);
            if (partner != indexOf.end()) return {partner->second, i};
            indexOf[nums[i]] = i;
        }
        return {};
    }
};
