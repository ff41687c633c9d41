# Mistake: Extends the nearest smaller element, instead of the best one.
# 错误：接在最近的较小元素之后，而不是最优的那个。
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        lengths = []
        for i, number in enumerate(nums):
            lengths.append(1 + next((lengths[j] for j in reversed(range(i)) if nums[j] < number), 0))
        return max(lengths)
