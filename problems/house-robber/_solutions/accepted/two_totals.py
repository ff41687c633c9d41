# Keep the best total so far, and the best without the last house.
class Solution:
    def rob(self, nums: List[int]) -> int:
        before = best = 0
        for coins in nums:
            before, best = best, max(best, before + coins)
        return best
