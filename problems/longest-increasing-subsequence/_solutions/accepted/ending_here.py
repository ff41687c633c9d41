# Each number extends the longest earlier subsequence that ends lower.
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        ending_at = []
        for i, number in enumerate(nums):
            before = max((ending_at[j] for j in range(i) if nums[j] < number), default=0)
            ending_at.append(before + 1)
        return max(ending_at)
