# Mistake: Stops as soon as a step holds less, though a later one may hold more.
# 错误：某一步容量变小就停止，但后面可能更大。
class Solution:
    def maxArea(self, height: List[int]) -> int:
        left, right, best = 0, len(height) - 1, 0
        while left < right:
            area = (right - left) * min(height[left], height[right])
            if area < best:
                break
            best = area
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return best
