# Mistake: Forgets the empty prefix, and so the subarrays that start at index 0.
# 错误：忘了空前缀，因此漏掉了从下标 0 开始的子数组。
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        seen = Counter()
        count = 0
        for total in accumulate(nums):
            count += seen[total - k]
            seen[total] += 1
        return count
