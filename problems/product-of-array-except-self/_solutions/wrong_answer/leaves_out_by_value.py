# Mistake: Leaves out every element with the same value, not just the one at that index.
# 错误：排除了所有值相同的元素，而不只是该下标上的那个。
class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        without = {x: math.prod(y for y in nums if y != x) for x in set(nums)}
        return [without[x] for x in nums]
