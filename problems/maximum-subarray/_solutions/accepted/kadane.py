# Keep the best sum that ends here, dropping what came before once it is negative.
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        best, ending_here = nums[0], 0
        for x in nums:
            ending_here = max(ending_here, 0) + x
            best = max(best, ending_here)
        return best
