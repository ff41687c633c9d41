# Mistake: Averages the medians of the two arrays.
# 错误：对两个数组各自的中位数取了平均。
class Solution:
    def findMedianSortedArrays(self, nums1: List[int], nums2: List[int]) -> float:
        return mean(median(nums) for nums in (nums1, nums2) if nums)
