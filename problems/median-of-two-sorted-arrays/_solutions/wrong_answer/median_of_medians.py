# Averages the medians of the two arrays.
class Solution:
    def findMedianSortedArrays(self, nums1: List[int], nums2: List[int]) -> float:
        return mean(median(nums) for nums in (nums1, nums2) if nums)
