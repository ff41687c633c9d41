// Keep the next pair of each row in a min-heap.
class Solution {
public:
    vector<vector<int>> kSmallestPairs(vector<int>& nums1, vector<int>& nums2, int k) {
        using Entry = tuple<int, size_t, size_t>;
        priority_queue<Entry, vector<Entry>, greater<>> heap;
        for (size_t i = 0; i < min<size_t>(nums1.size(), k); i++) heap.emplace(nums1[i] + nums2[0], i, 0);
        vector<vector<int>> pairs;
        for (; k > 0 && !heap.empty(); k--) {
            auto [sum, i, j] = heap.top();
            heap.pop();
            pairs.push_back({nums1[i], nums2[j]});
            if (j + 1 < nums2.size()) heap.emplace(nums1[i] + nums2[j + 1], i, j + 1);
        }
        return pairs;
    }
};
