# Without repeats and in sorted order, a run is a stretch of neighbours.
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        values = sorted(set(nums))
        longest = length = 0
        for i, x in enumerate(values):
            if i > 0 and x == values[i - 1] + 1:
                length += 1
            else:
                length = 1
            longest = max(longest, length)
        return longest
