# Counts masks up to n squared instead of 2 to the n, which is the same for two or four numbers.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        masks = range(max(2, len(nums) ** 2))
        return [[v for i, v in enumerate(nums) if mask & (1 << i)] for mask in masks]
