# Mistake: Adds a negative number of starts when a value out of range is the latest.
# 错误：当最近出现的是范围之外的值时，加上了一个负的起点个数。
class Solution:
    def countSubarrays(self, nums: List[int], minK: int, maxK: int) -> int:
        last, last_outside, count = {minK: -1, maxK: -1}, -1, 0
        for i, x in enumerate(nums):
            if not minK <= x <= maxK:
                last_outside = i
            last[x] = i
            count += min(last[minK], last[maxK]) - last_outside
        return count
