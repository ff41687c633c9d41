# Mistake: Extends a run only with values that come later in the array.
# 错误：只用数组中靠后的值来延长连续序列。
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        ending_at = {}
        for x in nums:
            ending_at[x] = ending_at.get(x - 1, 0) + 1
        return max(ending_at.values(), default=0)
