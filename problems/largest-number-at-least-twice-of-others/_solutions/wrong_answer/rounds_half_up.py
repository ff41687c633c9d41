# Rounds half of an odd maximum up.
class Solution:
    def dominantIndex(self, nums: List[int]) -> int:
        second, largest = sorted(nums)[-2:]
        return nums.index(largest) if second <= (largest + 1) // 2 else -1
