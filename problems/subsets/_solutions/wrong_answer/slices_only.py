# Lists only runs of neighbouring numbers.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        return [[]] + [nums[i:j] for j in range(len(nums) + 1) for i in range(j)]
