# Goes on from start + 1 instead of i + 1, and so uses numbers again.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        def extend(start, chosen):
            yield chosen
            for i in range(start, len(nums)):
                yield from extend(start + 1, chosen + [nums[i]])

        return list(extend(0, []))
