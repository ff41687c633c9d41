# Mistake: Gives each zero the product of the nonzero values, even when there is another zero.
# 错误：给每个 0 的位置都填上非零值之积，即使还有另一个 0。
class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        total = math.prod(x for x in nums if x)
        if 0 in nums:
            return [0 if x else total for x in nums]
        return [total // x for x in nums]
