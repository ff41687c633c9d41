# Mistake: Moves the side whose next wall is higher.
# 错误：移动的是下一条垂线更高的那一侧。
class Solution:
    def maxArea(self, height: List[int]) -> int:
        left, right, best = 0, len(height) - 1, 0
        while left < right:
            best = max(best, (right - left) * min(height[left], height[right]))
            if height[left + 1] > height[right - 1]:
                left += 1
            else:
                right -= 1
        return best
