// Tries every pair against a max-heap of the best k.
class Solution {
public:
    vector<vector<int>> kSmallestPairs(vector<int>& nums1, vector<int>& nums2, int k) {
        priority_queue<pair<int, int>> best;
        for (int u : nums1) {
            for (int v : nums2) {
                if ((int)best.size() == k) {
                    if (u + v >= best.top().first) continue;
                    best.pop();
                }
                best.emplace(u + v, u);
            }
        }
        vector<vector<int>> pairs;
        for (; !best.empty(); best.pop()) pairs.push_back({best.top().second, best.top().first - best.top().second});
        return pairs;
    }
};
