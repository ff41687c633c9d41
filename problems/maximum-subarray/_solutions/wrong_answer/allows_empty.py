# Mistake: Starts the best at 0, which is the sum of an empty subarray.
# 错误：最大和初始化为 0，那是空子数组的和。
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        best = total = 0
        for x in nums:
            total = max(total + x, 0)
            best = max(best, total)
        return best
