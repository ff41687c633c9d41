# Merge as far as the middle, keeping only the last two values.
class Solution:
    def findMedianSortedArrays(self, nums1: List[int], nums2: List[int]) -> float:
        m, n = len(nums1), len(nums2)
        i = j = previous = current = 0
        for _ in range((m + n) // 2 + 1):
            previous = current
            if j == n or (i < m and nums1[i] <= nums2[j]):
                current = nums1[i]
                i += 1
            else:
                current = nums2[j]
                j += 1
        return current if (m + n) % 2 else (previous + current) / 2
