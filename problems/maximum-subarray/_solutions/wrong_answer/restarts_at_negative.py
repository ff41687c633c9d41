# Starts again at every negative value, and not when the sum turns negative.
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        best, total = nums[0], 0
        for x in nums:
            best = max(best, total + x)
            total = total + x if x >= 0 else 0
        return best
