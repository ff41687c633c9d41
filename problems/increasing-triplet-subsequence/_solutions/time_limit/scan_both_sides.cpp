// Mistake: For each middle value, scans left for a smaller one and right for a larger one.
// 错误：对每个中间值，都向左扫描找更小的数、向右扫描找更大的数。
class Solution {
public:
    bool increasingTriplet(vector<int>& nums) {
        for (auto middle = nums.begin(); middle != nums.end(); ++middle) {
            if (any_of(nums.begin(), middle, [&](int x) { return x < *middle; }) &&
                any_of(middle, nums.end(), [&](int x) { return x > *middle; })) {
                return true;
            }
        }
        return false;
    }
};
