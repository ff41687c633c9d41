# Mistake: Takes the richest house first, although its two neighbours together may hold more.
# 错误：总是先选金币最多的房子，但它两边的房子加起来可能更多。
class Solution:
    def rob(self, nums: List[int]) -> int:
        robbed = set()
        for i in sorted(range(len(nums)), key=lambda i: -nums[i]):
            if i - 1 not in robbed and i + 1 not in robbed:
                robbed.add(i)
        return sum(nums[i] for i in robbed)
