# Keeps only the last copy of the first value, so it cannot be the second too.
class Solution:
    def threeSum(self, nums: List[int]) -> List[List[int]]:
        nums.sort()
        triplets = set()
        for i, first in enumerate(nums[:-1]):
            if first == nums[i + 1] != 0:
                continue
            seen = set()
            for x in nums[i + 1 :]:
                if -first - x in seen:
                    triplets.add((first, -first - x, x))
                seen.add(x)
        return [list(triplet) for triplet in triplets]
