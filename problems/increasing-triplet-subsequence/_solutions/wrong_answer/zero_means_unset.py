# Mistake: Takes a second value of zero for no second value.
# 错误：把第二个数为 0 当成了还没有第二个数。
class Solution:
    def increasingTriplet(self, nums: List[int]) -> bool:
        first, second = nums[0], None
        for x in nums:
            if second and x > second:
                return True
            if x > first:
                second = x
            first = min(first, x)
        return False
