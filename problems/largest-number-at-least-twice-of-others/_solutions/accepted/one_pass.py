# Keep the largest value and the runner-up.
from math import inf


class Solution:
    def dominantIndex(self, nums: List[int]) -> int:
        index, largest, second = -1, -inf, -inf
        for i, x in enumerate(nums):
            if x > largest:
                index, largest, second = i, x, largest
            elif x > second:
                second = x
        return index if largest >= 2 * second else -1
