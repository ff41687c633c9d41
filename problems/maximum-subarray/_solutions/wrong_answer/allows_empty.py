# Starts the best at 0, which is the sum of an empty subarray.
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        best = total = 0
        for x in nums:
            total = max(total + x, 0)
            best = max(best, total)
        return best
