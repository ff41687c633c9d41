# Extends a run only with values that come later in the array.
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        ending_at = {}
        for x in nums:
            ending_at[x] = ending_at.get(x - 1, 0) + 1
        return max(ending_at.values(), default=0)
