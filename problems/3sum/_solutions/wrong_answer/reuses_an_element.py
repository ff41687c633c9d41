# Mistake: Works on the set of values, and so may use one more often than it occurs.
# 错误：在去重后的数值上查找，因此某个数的使用次数可能超过它的出现次数。
class Solution:
    def threeSum(self, nums: List[int]) -> List[List[int]]:
        values = set(nums)
        return [[a, b, -a - b] for a in values for b in values if a <= b <= -a - b and -a - b in values]
