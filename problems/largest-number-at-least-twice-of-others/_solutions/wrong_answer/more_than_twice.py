# Mistake: Demands more than twice, where exactly twice is enough.
# 错误：要求严格大于两倍，但恰好两倍就够了。
class Solution:
    def dominantIndex(self, nums: List[int]) -> int:
        second, largest = sorted(nums)[-2:]
        return nums.index(largest) if largest > 2 * second else -1
