# Extends the nearest smaller element, instead of the best one.
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        lengths = []
        for i, number in enumerate(nums):
            lengths.append(1 + next((lengths[j] for j in reversed(range(i)) if nums[j] < number), 0))
        return max(lengths)
