# Mistake: Assumes that the tallest wall is one side of the best container.
# 错误：假定最高的垂线一定是最优容器的一侧。
class Solution:
    def maxArea(self, height: List[int]) -> int:
        tallest = height.index(max(height))
        return max(abs(i - tallest) * h for i, h in enumerate(height))
