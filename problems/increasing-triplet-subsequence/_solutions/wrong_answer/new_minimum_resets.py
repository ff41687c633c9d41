# Mistake: Forgets the pair that it has when a new minimum appears.
# 错误：出现新的最小值时，丢掉了已经找到的递增二元组。
class Solution:
    def increasingTriplet(self, nums: List[int]) -> bool:
        first = second = inf
        for x in nums:
            if x < first:
                first, second = x, inf
            elif first < x <= second:
                second = x
            elif x > second:
                return True
        return False
