// Keep only the elements that are larger than everything after them.
class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        deque<int> candidates;  // Indexes, with falling values.
        vector<int> maxima;
        for (int i = 0; i < (int)nums.size(); ++i) {
            while (!candidates.empty() && nums[candidates.back()] <= nums[i]) candidates.pop_back();
            candidates.push_back(i);
            if (candidates.front() <= i - k) candidates.pop_front();
            if (i >= k - 1) maxima.push_back(nums[candidates.front()]);
        }
        return maxima;
    }
};
