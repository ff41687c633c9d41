# Mistake: Treats pairs with equal values as one pair.
# 错误：把数值相同的数对当成了同一个。
class Solution:
    def kSmallestPairs(self, nums1: List[int], nums2: List[int], k: int) -> List[List[int]]:
        pairs = {(u, v) for i, u in enumerate(nums1[:k]) for v in nums2[: k // (i + 1)]}
        return [list(pair) for pair in sorted(pairs, key=sum)[:k]]
