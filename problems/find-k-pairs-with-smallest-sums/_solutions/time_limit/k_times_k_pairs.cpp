// Mistake: Passes the first k by k pairs through a max-heap of the best k.
// 错误：让前 k×k 个数对全部经过一个保存最优 k 个的大根堆。
class Solution {
public:
    vector<vector<int>> kSmallestPairs(vector<int>& nums1, vector<int>& nums2, int k) {
        priority_queue<tuple<int, int, int>> best;
        for (int i = 0; i < min(k, (int)nums1.size()); i++) {
            for (int j = 0; j < min(k, (int)nums2.size()); j++) {
                best.emplace(nums1[i] + nums2[j], nums1[i], nums2[j]);
                if ((int)best.size() > k) best.pop();
            }
        }
        vector<vector<int>> pairs;
        for (; !best.empty(); best.pop()) pairs.push_back({get<1>(best.top()), get<2>(best.top())});
        return pairs;
    }
};
