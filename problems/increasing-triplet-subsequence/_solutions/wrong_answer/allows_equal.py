# Mistake: Lets an equal value count as an increase.
# 错误：把相等也算作递增。
class Solution:
    def increasingTriplet(self, nums: List[int]) -> bool:
        first = second = inf
        for x in nums:
            if x < first:
                first = x
            elif x < second:
                second = x
            else:
                return True
        return False
