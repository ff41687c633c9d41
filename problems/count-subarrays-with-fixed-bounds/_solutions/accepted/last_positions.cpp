// For each end, count the starts after the last value out of range that take in both bounds.
class Solution {
public:
    long long countSubarrays(vector<int>& nums, int minK, int maxK) {
        int lastMin = -1, lastMax = -1, lastOutside = -1;
        long long count = 0;
        for (int i = 0; i < (int)nums.size(); ++i) {
            if (nums[i] < minK || nums[i] > maxK) lastOutside = i;
            if (nums[i] == minK) lastMin = i;
            if (nums[i] == maxK) lastMax = i;
            count += max(0, min(lastMin, lastMax) - lastOutside);
        }
        return count;
    }
};
