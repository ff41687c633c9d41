# Mistake: Goes on from start + 1 instead of i + 1, and so uses numbers again.
# 错误：递归时从 start + 1 而不是 i + 1 继续，于是重复使用了数字。
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        def extend(start, chosen):
            yield chosen
            for i in range(start, len(nums)):
                yield from extend(start + 1, chosen + [nums[i]])

        return list(extend(0, []))
