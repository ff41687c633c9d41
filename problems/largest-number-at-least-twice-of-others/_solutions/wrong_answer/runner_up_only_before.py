# Mistake: Updates the runner-up only when a new maximum appears.
# 错误：只在出现新的最大值时才更新次大值。
class Solution:
    def dominantIndex(self, nums: List[int]) -> int:
        index, largest, second = 0, 0, 0
        for i, x in enumerate(nums):
            if x > largest:
                index, largest, second = i, x, largest
        return index if largest >= 2 * second else -1
