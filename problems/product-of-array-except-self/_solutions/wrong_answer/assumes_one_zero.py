# Gives each zero the product of the nonzero values, even when there is another zero.
class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        total = math.prod(x for x in nums if x)
        if 0 in nums:
            return [0 if x else total for x in nums]
        return [total // x for x in nums]
