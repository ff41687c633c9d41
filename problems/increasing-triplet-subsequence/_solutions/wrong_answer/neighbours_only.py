# Looks only at three values in a row.
class Solution:
    def increasingTriplet(self, nums: List[int]) -> bool:
        return any(a < b < c for a, b, c in zip(nums, nums[1:], nums[2:]))
