# Remembers which prefix sums occurred, but not how often.
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        seen = {0}
        count = 0
        for total in accumulate(nums):
            count += total - k in seen
            seen.add(total)
        return count
