# Marks a number as used by writing 0 over it.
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
