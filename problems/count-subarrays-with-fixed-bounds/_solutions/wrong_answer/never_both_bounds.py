# Mistake: Uses elif, so no element is both bounds when they are equal.
# 错误：用了 elif，于是上下界相等时没有元素能同时充当两者。
class Solution:
    def countSubarrays(self, nums: List[int], minK: int, maxK: int) -> int:
        last_min = last_max = last_outside = -1
        count = 0
        for i, x in enumerate(nums):
            if x < minK or x > maxK:
                last_outside = i
            elif x == minK:
                last_min = i
            elif x == maxK:
                last_max = i
            count += max(0, min(last_min, last_max) - last_outside)
        return count
