# lowest_end[k] is the least value that ends an increasing subsequence of length k + 1.
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        lowest_end = []
        for number in nums:
            k = bisect_left(lowest_end, number)
            if k == len(lowest_end):
                lowest_end.append(number)
            else:
                lowest_end[k] = number
        return len(lowest_end)
