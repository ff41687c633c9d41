# Mistake: Rounds half of an odd maximum up.
# 错误：最大值为奇数时，把它的一半向上取整了。
class Solution:
    def dominantIndex(self, nums: List[int]) -> int:
        second, largest = sorted(nums)[-2:]
        return nums.index(largest) if second <= (largest + 1) // 2 else -1
