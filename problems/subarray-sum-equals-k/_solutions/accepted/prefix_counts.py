# Count the earlier prefixes whose sum is k less than the current one.
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        seen = Counter({0: 1})  # The empty prefix.
        count = total = 0
        for x in nums:
            total += x
            count += seen[total - k]
            seen[total] += 1
        return count
