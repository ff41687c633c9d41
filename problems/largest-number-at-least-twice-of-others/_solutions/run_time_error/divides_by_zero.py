# Mistake: Divides by the runner-up, which may be zero.
# 错误：除以了次大值，而它可能是 0。
class Solution:
    def dominantIndex(self, nums: List[int]) -> int:
        second, largest = sorted(nums)[-2:]
        return nums.index(largest) if largest / second >= 2 else -1
