# Mistake: Inserts before looking up, so half of the target finds itself.
# 错误：先插入再查找，于是等于目标一半的数与自己配成了对。
class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        index_of = {}
        for i, x in enumerate(nums):
            index_of.setdefault(x, i)
            if target - x in index_of:
                return [index_of[target - x], i]
        return []
