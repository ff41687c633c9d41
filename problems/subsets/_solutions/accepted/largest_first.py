# Combinations of each size, with both levels in an order unlike the example's.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        return [list(chosen) for size in range(len(nums), -1, -1) for chosen in combinations(nums[::-1], size)]
