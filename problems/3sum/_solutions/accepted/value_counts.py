# Choose the two smaller values, and look up the third.
class Solution:
    def threeSum(self, nums: List[int]) -> List[List[int]]:
        counts = Counter(nums)
        values = sorted(counts)
        triplets = []
        for i, a in enumerate(values):
            for b in values[i:]:
                c = -a - b
                if c < b:
                    break
                if c in counts:
                    triplet = [a, b, c]
                    # Any value that the triplet repeats is its middle one.
                    if triplet.count(b) <= counts[b]:
                        triplets.append(triplet)
        return triplets
