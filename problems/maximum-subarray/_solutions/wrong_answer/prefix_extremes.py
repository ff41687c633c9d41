# Takes the least prefix sum from the greatest, even if the least comes later.
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        if max(nums) <= 0:
            return max(nums)
        sums = list(accumulate(nums, initial=0))
        return max(sums) - min(sums)
