# List where each prefix sum occurs, and count the places before each end.
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        prefixes = list(accumulate(nums, initial=0))
        positions = defaultdict(list)
        for i, total in enumerate(prefixes):
            positions[total].append(i)
        return sum(bisect_left(positions[total - k], end) for end, total in enumerate(prefixes))
