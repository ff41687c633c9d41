# Mistake: Takes every second house, although the best plan may skip two in a row.
# 错误：只考虑隔一间选一间，但最优方案可能连续跳过两间。
class Solution:
    def rob(self, nums: List[int]) -> int:
        return max(sum(nums[0::2]), sum(nums[1::2]))
