# From the subarrays in range, take away those that lack either bound.
class Solution:
    def countSubarrays(self, nums: List[int], minK: int, maxK: int) -> int:
        def within(low: int, high: int) -> int:
            count = run = 0
            for x in nums:
                run = run + 1 if low <= x <= high else 0
                count += run
            return count

        return within(minK, maxK) - within(minK + 1, maxK) - within(minK, maxK - 1) + within(minK + 1, maxK - 1)
