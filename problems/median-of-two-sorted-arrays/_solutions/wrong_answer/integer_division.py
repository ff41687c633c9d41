# Rounds the mean of the middle two down.
class Solution:
    def findMedianSortedArrays(self, nums1: List[int], nums2: List[int]) -> float:
        values = sorted(nums1 + nums2)
        return (values[(len(values) - 1) // 2] + values[len(values) // 2]) // 2
