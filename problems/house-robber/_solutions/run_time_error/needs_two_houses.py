# Mistake: Starts from the first two houses, although there may be only one.
# 错误：用前两间房子作为初值，但房子可能只有一间。
class Solution:
    def rob(self, nums: List[int]) -> int:
        before, best = nums[0], max(nums[0], nums[1])
        for coins in nums[2:]:
            before, best = best, max(best, before + coins)
        return best
