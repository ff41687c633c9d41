# Mistake: Rounds the mean of the middle two down.
# 错误：把中间两个数的平均值向下取整了。
class Solution:
    def findMedianSortedArrays(self, nums1: List[int], nums2: List[int]) -> float:
        values = sorted(nums1 + nums2)
        return (values[(len(values) - 1) // 2] + values[len(values) // 2]) // 2
