# Mistake: Keeps only the last copy of the first value, so it cannot be the second too.
# 错误：第一个数只保留了最后一份，于是它无法同时作为第二个数。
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
