# Forgets the empty prefix, and so the subarrays that start at index 0.
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        seen = Counter()
        count = 0
        for total in accumulate(nums):
            count += seen[total - k]
            seen[total] += 1
        return count
