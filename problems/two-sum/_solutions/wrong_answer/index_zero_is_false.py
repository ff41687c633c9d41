# Takes a partner at index 0 for no partner.
class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        index_of = {}
        for i, x in enumerate(nums):
            if index_of.get(target - x):
                return [index_of[target - x], i]
            index_of[x] = i
        return []
