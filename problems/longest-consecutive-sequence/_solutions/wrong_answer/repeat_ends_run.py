# Sorts but keeps repeats, and starts again at each.
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        nums.sort()
        longest = length = 0
        for i, x in enumerate(nums):
            length = length + 1 if i and x == nums[i - 1] + 1 else 1
            longest = max(longest, length)
        return longest
