# Keep the least value, and the least value with a smaller one before it.
class Solution:
    def increasingTriplet(self, nums: List[int]) -> bool:
        first = second = inf
        for x in nums:
            if x <= first:
                first = x
            elif x <= second:
                second = x
            else:
                return True
        return False
