# Demands more than twice, where exactly twice is enough.
class Solution:
    def dominantIndex(self, nums: List[int]) -> int:
        second, largest = sorted(nums)[-2:]
        return nums.index(largest) if largest > 2 * second else -1
