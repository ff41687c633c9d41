# Mistake: Marks a number as used by writing 0 over it.
# 错误：用写入 0 的办法来标记一个数已被使用。
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        def extend(order):
            if len(order) == len(nums):
                yield order
            for i, number in enumerate(nums):
                if number != 0:
                    nums[i] = 0
                    yield from extend(order + [number])
                    nums[i] = number

        return list(extend([]))
