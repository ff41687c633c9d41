# Mistake: Lists only runs of neighbouring numbers.
# 错误：只列出了由相邻的数组成的连续段。
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        return [[]] + [nums[i:j] for j in range(len(nums) + 1) for i in range(j)]
