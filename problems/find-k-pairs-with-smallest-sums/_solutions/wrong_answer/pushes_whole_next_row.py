# Mistake: Pushes the whole next row on every pop, so pairs come up more than once.
# 错误：每次弹出都把下一整行入堆，于是数对会重复出现。
class Solution:
    def kSmallestPairs(self, nums1: List[int], nums2: List[int], k: int) -> List[List[int]]:
        heap = [(nums1[0] + v, 0, j) for j, v in enumerate(nums2)]
        pairs = []
        while heap and len(pairs) < k:
            _, i, j = heappop(heap)
            pairs.append([nums1[i], nums2[j]])
            if i + 1 < len(nums1):
                for column, v in enumerate(nums2):
                    heappush(heap, (nums1[i + 1] + v, i + 1, column))
        return pairs
