# Mistake: Lets 0 mean "not yet known" in the memo, so a run of empty houses is searched again and again.
# 错误：记忆化时用 0 表示“还没算过”，于是连续的空房子会被反复搜索。
class Solution:
    def rob(self, nums: List[int]) -> int:
        memo = [0] * len(nums)

        def most(i):
            if i < 0:
                return 0
            if memo[i] == 0:
                memo[i] = max(most(i - 1), most(i - 2) + nums[i])
            return memo[i]

        return most(len(nums) - 1)
