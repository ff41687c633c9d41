# Mistake: Takes the nearest peak on each side for a wall, though it may be under water.
# 错误：把两侧最近的峰当作墙，但它本身可能在水下。
class Solution:
    def trap(self, height: List[int]) -> int:
        water = 0
        for i, h in enumerate(height):
            left = right = i
            while left > 0 and height[left - 1] >= height[left]:
                left -= 1
            while right + 1 < len(height) and height[right + 1] >= height[right]:
                right += 1
            water += min(height[left], height[right]) - h
        return water
