# Mistake: Skips values above the target, though a negative partner can bring them back.
# 错误：跳过了大于目标的值，但它与负数相加仍可能等于目标。
class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        index_of = {}
        for i, x in enumerate(nums):
            if x > target:
                continue
            if target - x in index_of:
                return [index_of[target - x], i]
            index_of[x] = i
        return []
