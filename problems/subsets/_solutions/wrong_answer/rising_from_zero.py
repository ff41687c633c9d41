# Mistake: Adds only numbers above the last one, and starts as if that were 0.
# 错误：只添加比上一个数大的数，并且一开始把上一个数当成 0。
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        def extend(last, chosen):
            yield chosen
            for number in nums:
                if number > last:
                    yield from extend(number, chosen + [number])

        return list(extend(0, []))
