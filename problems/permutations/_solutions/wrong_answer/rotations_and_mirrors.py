# Mistake: Rotates and reverses the array, which is enough for three numbers only.
# 错误：只对数组做旋转和反转，这只对三个数够用。
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        turns = [tuple(nums[i:] + nums[:i]) for i in range(len(nums))]
        return [list(order) for order in {*turns, *(turn[::-1] for turn in turns)}]
