# Find the maximum, then compare every other value with it.
class Solution:
    def dominantIndex(self, nums: List[int]) -> int:
        largest = max(nums)
        if all(x == largest or 2 * x <= largest for x in nums):
            return nums.index(largest)
        return -1
