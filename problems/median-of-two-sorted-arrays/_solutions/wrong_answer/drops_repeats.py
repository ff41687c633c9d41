# Joins the arrays as sets, so a repeated value counts once.
class Solution:
    def findMedianSortedArrays(self, nums1: List[int], nums2: List[int]) -> float:
        return median(set(nums1) | set(nums2))
