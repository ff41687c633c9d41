# Mistake: Counts masks up to n squared instead of 2 to the n, which is the same for two or four numbers.
# 错误：掩码只枚举到 n 的平方，而不是 2 的 n 次方；只有两个或四个数时二者才相同。
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        masks = range(max(2, len(nums) ** 2))
        return [[v for i, v in enumerate(nums) if mask & (1 << i)] for mask in masks]
