# Takes a second value of zero for no second value.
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
