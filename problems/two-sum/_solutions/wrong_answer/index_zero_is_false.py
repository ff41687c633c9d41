# Mistake: Takes a partner at index 0 for no partner.
# 错误：把下标为 0 的配对当成了没有找到。
class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        index_of = {}
        for i, x in enumerate(nums):
            if index_of.get(target - x):
                return [index_of[target - x], i]
            index_of[x] = i
        return []
