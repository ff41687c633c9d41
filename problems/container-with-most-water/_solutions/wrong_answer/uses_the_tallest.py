# Assumes that the tallest wall is one side of the best container.
class Solution:
    def maxArea(self, height: List[int]) -> int:
        tallest = height.index(max(height))
        return max(abs(i - tallest) * h for i, h in enumerate(height))
