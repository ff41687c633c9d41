# Mistake: Starts again at every negative value, and not when the sum turns negative.
# 错误：每遇到负数就重新开始，而不是在和变为负数时。
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        best, total = nums[0], 0
        for x in nums:
            best = max(best, total + x)
            total = total + x if x >= 0 else 0
        return best
