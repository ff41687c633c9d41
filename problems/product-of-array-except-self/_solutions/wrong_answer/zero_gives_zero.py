# Divides the total, and answers 0 where it cannot divide.
class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        total = math.prod(nums)
        return [total // x if x else 0 for x in nums]
