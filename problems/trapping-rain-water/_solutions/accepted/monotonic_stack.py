# Each bar that is popped is the floor of one layer of water.
class Solution:
    def trap(self, height: List[int]) -> int:
        stack = []  # Indexes, whose heights never rise.
        water = 0
        for right, h in enumerate(height):
            while stack and height[stack[-1]] < h:
                floor = height[stack.pop()]
                if stack:
                    left = stack[-1]
                    water += (right - left - 1) * (min(height[left], h) - floor)
            stack.append(right)
        return water
