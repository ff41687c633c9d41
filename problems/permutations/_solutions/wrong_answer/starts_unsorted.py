# Mistake: Steps to the next permutation until there is none, without sorting first.
# 错误：不断求下一个排列直到没有为止，但事先没有排序。
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        orders = [nums[:]]
        while rises := [i for i in range(len(nums) - 1) if nums[i] < nums[i + 1]]:
            i = rises[-1]
            j = max(j for j in range(len(nums)) if nums[j] > nums[i])
            nums[i], nums[j] = nums[j], nums[i]
            nums[i + 1 :] = nums[:i:-1]
            orders.append(nums[:])
        return orders
