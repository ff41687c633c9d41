# Adds only numbers above the last one, and starts as if that were 0.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        def extend(last, chosen):
            yield chosen
            for number in nums:
                if number > last:
                    yield from extend(number, chosen + [number])

        return list(extend(0, []))
