# Find the longest increasing subsequence by binary search.
class Solution:
    def increasingTriplet(self, nums: List[int]) -> bool:
        tails = []  # tails[i] is the least value that ends an increasing subsequence of length i + 1.
        for x in nums:
            i = bisect_left(tails, x)
            if i == len(tails):
                tails.append(x)
            else:
                tails[i] = x
        return len(tails) >= 3
