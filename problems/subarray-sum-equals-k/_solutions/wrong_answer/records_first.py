# Mistake: Records a prefix before looking up, so with k = 0 it counts empty subarrays.
# 错误：先记录前缀和再查找，所以 k = 0 时把空子数组也算了进去。
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        seen = Counter({0: 1})
        count = 0
        for total in accumulate(nums):
            seen[total] += 1
            count += seen[total - k]
        return count
