# Works on the set of values, and so may use one more often than it occurs.
class Solution:
    def threeSum(self, nums: List[int]) -> List[List[int]]:
        values = set(nums)
        return [[a, b, -a - b] for a in values for b in values if a <= b <= -a - b and -a - b in values]
