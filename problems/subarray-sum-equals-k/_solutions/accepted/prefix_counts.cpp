// Count the earlier prefixes whose sum is k less than the current one.
class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        unordered_map<int, int> seen{{0, 1}};  // The empty prefix.
        int count = 0, total = 0;
        for (int x : nums) {
            total += x;
            if (auto earlier = seen.find(total - k); earlier != seen.end()) count += earlier->second;
            ++seen[total];
        }
        return count;
    }
};
