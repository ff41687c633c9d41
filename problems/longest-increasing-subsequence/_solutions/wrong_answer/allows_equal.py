# Searches for the first greater entry, and so lets equal values extend a subsequence.
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        ends = []
        for number in nums:
            k = bisect_right(ends, number)
            ends[k : k + 1] = [number]
        return len(ends)
