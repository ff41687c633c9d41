# Mistake: Puts 0 before the start of an array, though values may be negative.
# 错误：在数组开头之前补的是 0，但数值可能为负。
class Solution:
    def findMedianSortedArrays(self, nums1: List[int], nums2: List[int]) -> float:
        a, b = sorted((nums1, nums2), key=len)
        half = (len(a) + len(b) + 1) // 2
        i = bisect_left(range(len(a)), True, key=lambda i: a[i] >= b[half - i - 1])
        j = half - i
        below = max(a[i - 1] if i else 0, b[j - 1] if j else 0)
        if (len(a) + len(b)) % 2:
            return below
        return (below + min(a[i : i + 1] + b[j : j + 1])) / 2
