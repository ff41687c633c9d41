# Mistake: Divides the total, and answers 0 where it cannot divide.
# 错误：用总乘积做除法，不能除时就回答 0。
class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        total = math.prod(nums)
        return [total // x if x else 0 for x in nums]
