// Keep the best sum that ends here, dropping what came before once it is negative.
class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = nums[0], endingHere = 0;
        for (int x : nums) {
            endingHere = max(endingHere, 0) + x;
            best = max(best, endingHere);
        }
        return best;
    }
};
