# Find the longest increasing subsequence by binary search; a bare function.
def increasingTriplet(nums):
    """tails[i] is the least value that ends a subsequence of i + 1."""
    from bisect import bisect_left

    tails = []
    for x in nums:
        i = bisect_left(tails, x)
        tails[i : i + 1] = [x]
    return len(tails) >= 3
