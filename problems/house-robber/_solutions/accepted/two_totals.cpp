// Keep the best total so far, and the best without the last house.
class Solution {
public:
    int rob(vector<int>& nums) {
        int before = 0, best = 0;
        for (int coins : nums) {
            int next = max(best, before + coins);
            before = best;
            best = next;
        }
        return best;
    }
};
