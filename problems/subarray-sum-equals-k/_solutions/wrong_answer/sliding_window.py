# Shrinks a window while its sum is too large, as if every value were positive.
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        count = total = left = 0
        for right, x in enumerate(nums):
            total += x
            while total > k and left < right:
                total -= nums[left]
                left += 1
            count += total == k
        return count
