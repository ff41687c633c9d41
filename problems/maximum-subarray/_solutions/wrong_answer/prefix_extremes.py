# Mistake: Takes the least prefix sum from the greatest, even if the least comes later.
# 错误：用最大前缀和减去最小前缀和，即使最小的出现得更晚。
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        if max(nums) <= 0:
            return max(nums)
        sums = list(accumulate(nums, initial=0))
        return max(sums) - min(sums)
