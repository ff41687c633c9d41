// Keep the counts for the current stair and the one below it.
class Solution {
public:
    int climbStairs(int n) {
        int below = 1, here = 1;
        for (int stair = 2; stair <= n; stair++) {
            int next = below + here;
            below = here;
            here = next;
        }
        return here;
    }
};
