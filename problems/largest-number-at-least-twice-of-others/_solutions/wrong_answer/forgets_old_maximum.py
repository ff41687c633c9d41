# Mistake: Drops the old maximum instead of making it the runner-up.
# 错误：直接丢弃了原来的最大值，而没有把它变成次大值。
class Solution:
    def dominantIndex(self, nums: List[int]) -> int:
        index, largest, second = 0, 0, 0
        for i, x in enumerate(nums):
            if x > largest:
                index, largest = i, x
            elif x > second:
                second = x
        return index if largest >= 2 * second else -1
