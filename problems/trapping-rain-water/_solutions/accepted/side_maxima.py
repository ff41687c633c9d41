# The level over a bar is the lower of the tallest bars on its two sides.
class Solution:
    def trap(self, height: List[int]) -> int:
        left_max = list(accumulate(height, max))
        right_max = list(accumulate(reversed(height), max))[::-1]
        return sum(min(left_max[i], right_max[i]) - h for i, h in enumerate(height))
