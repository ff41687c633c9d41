# Mistake: Starts only the first thousand rows.
# 错误：只把前一千行放入了堆。
class Solution:
    def kSmallestPairs(self, nums1: List[int], nums2: List[int], k: int) -> List[List[int]]:
        pairs = [[u, v] for i, u in enumerate(nums1[:1000]) for v in nums2[: k // (i + 1)]]
        return sorted(pairs, key=sum)[:k]
