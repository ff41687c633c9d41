# Forgets the pair that it has when a new minimum appears.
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
