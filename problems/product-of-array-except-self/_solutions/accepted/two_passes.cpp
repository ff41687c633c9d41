// Store the prefix products in the answer, then multiply in the suffix products.
class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int n = nums.size();
        vector<int> answer(n);
        for (int i = 0, before = 1; i < n; ++i) {
            answer[i] = before;
            before *= nums[i];
        }
        for (int i = n - 1, after = 1; i >= 0; --i) {
            answer[i] *= after;
            after *= nums[i];
        }
        return answer;
    }
};
