# Bit i of a mask says whether nums[i] is taken.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        return [
            [number for i, number in enumerate(nums) if (mask >> i) & 1]
            for mask in range(1 << len(nums))
        ]
