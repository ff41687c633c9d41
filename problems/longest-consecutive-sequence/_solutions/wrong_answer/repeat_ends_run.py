# Mistake: Sorts but keeps repeats, and starts again at each.
# 错误：排序后没有去重，遇到重复值就重新开始计数。
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        nums.sort()
        longest = length = 0
        for i, x in enumerate(nums):
            length = length + 1 if i and x == nums[i - 1] + 1 else 1
            longest = max(longest, length)
        return longest
