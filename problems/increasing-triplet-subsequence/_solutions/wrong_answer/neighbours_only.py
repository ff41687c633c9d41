# Mistake: Looks only at three values in a row.
# 错误：只检查了连续的三个数。
class Solution:
    def increasingTriplet(self, nums: List[int]) -> bool:
        return any(a < b < c for a, b, c in zip(nums, nums[1:], nums[2:]))
