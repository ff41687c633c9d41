# Binary search for how many values the lower half takes from the shorter array.
class Solution:
    def findMedianSortedArrays(self, nums1: List[int], nums2: List[int]) -> float:
        if len(nums1) > len(nums2):
            nums1, nums2 = nums2, nums1
        m, n = len(nums1), len(nums2)
        half = (m + n + 1) // 2

        low, high = 0, m
        while low < high:
            i = (low + high) // 2
            if nums1[i] < nums2[half - i - 1]:
                low = i + 1
            else:
                high = i

        i, j = low, half - low
        below = max(nums1[i - 1] if i > 0 else -inf, nums2[j - 1] if j > 0 else -inf)
        above = min(nums1[i] if i < m else inf, nums2[j] if j < n else inf)
        return below if (m + n) % 2 else (below + above) / 2
