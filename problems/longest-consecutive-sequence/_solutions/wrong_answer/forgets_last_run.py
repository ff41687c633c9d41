# Mistake: Records a run only when a gap ends it.
# 错误：只在遇到间断时才记录一段连续序列。
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        values = sorted(set(nums))
        longest, length = min(len(values), 1), 1
        for a, b in pairwise(values):
            if b == a + 1:
                length += 1
            else:
                longest, length = max(longest, length), 1
        return longest
