# Mistake: Searches for the first greater entry, and so lets equal values extend a subsequence.
# 错误：查找的是第一个更大的元素，于是相等的值也能延长子序列。
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        ends = []
        for number in nums:
            k = bisect_right(ends, number)
            ends[k : k + 1] = [number]
        return len(ends)
