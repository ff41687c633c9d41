# Pair each wall with the farthest one that is at least as high.
class Solution:
    def maxArea(self, height: List[int]) -> int:
        order = sorted(range(len(height)), key=lambda i: height[i], reverse=True)
        leftmost = rightmost = order[0]
        best = 0
        for i in order:
            leftmost, rightmost = min(leftmost, i), max(rightmost, i)
            best = max(best, height[i] * max(i - leftmost, rightmost - i))
        return best
