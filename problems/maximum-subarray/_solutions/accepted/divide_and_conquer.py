# Each half reports enough to find the best subarray across the cut.
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        def summarize(start: int, end: int) -> tuple[int, int, int, int]:
            """The total, best prefix, best suffix and best subarray of nums[start:end]."""
            if end - start == 1:
                return (nums[start],) * 4
            middle = (start + end) // 2
            left_total, left_prefix, left_suffix, left_best = summarize(start, middle)
            right_total, right_prefix, right_suffix, right_best = summarize(middle, end)
            return (
                left_total + right_total,
                max(left_prefix, left_total + right_prefix),
                max(right_suffix, left_suffix + right_total),
                max(left_best, right_best, left_suffix + right_prefix),
            )

        return summarize(0, len(nums))[3]
