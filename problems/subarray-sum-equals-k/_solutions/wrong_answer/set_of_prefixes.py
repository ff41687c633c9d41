# Mistake: Remembers which prefix sums occurred, but not how often.
# 错误：只记住了哪些前缀和出现过，没有记录出现的次数。
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        seen = {0}
        count = 0
        for total in accumulate(nums):
            count += total - k in seen
            seen.add(total)
        return count
