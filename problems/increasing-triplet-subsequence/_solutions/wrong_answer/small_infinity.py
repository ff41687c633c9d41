# Mistake: Uses a billion for infinity, though values go higher.
# 错误：用十亿表示无穷大，但数值可以更大。
class Solution:
    def increasingTriplet(self, nums: List[int]) -> bool:
        first = second = 10**9
        for x in nums:
            if x <= first:
                first = x
            elif x <= second:
                second = x
            else:
                return True
        return False
