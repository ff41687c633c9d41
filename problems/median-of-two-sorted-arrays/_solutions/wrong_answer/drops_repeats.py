# Mistake: Joins the arrays as sets, so a repeated value counts once.
# 错误：把两个数组当作集合合并，重复的值只算了一次。
class Solution:
    def findMedianSortedArrays(self, nums1: List[int], nums2: List[int]) -> float:
        return median(set(nums1) | set(nums2))
