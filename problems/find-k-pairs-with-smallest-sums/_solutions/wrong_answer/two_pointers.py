# Mistake: Walks one path through the table of sums, as if merging two lists.
# 错误：像合并两个有序表那样，只沿和的表格走了一条路径。
class Solution:
    def kSmallestPairs(self, nums1: List[int], nums2: List[int], k: int) -> List[List[int]]:
        i, j, pairs = 0, 0, []
        while i < len(nums1) and len(pairs) < k:
            pairs.append([nums1[i], nums2[j]])
            last_row = i + 1 == len(nums1)
            if j + 1 < len(nums2) and (last_row or nums2[j + 1] - nums2[j] <= nums1[i + 1] - nums1[i]):
                j += 1
            else:
                i += 1
        return pairs
