# Find the longest increasing subsequence by binary search.
from bisect import bisect_left


class Solution:
    def increasingTriplet(self, nums: List[int]) -> bool:
        tails = []  # tails[i] is the least value that ends a subsequence of i + 1
        for x in nums:
            i = bisect_left(tails, x)
            tails[i : i + 1] = [x]
        return len(tails) >= 3
