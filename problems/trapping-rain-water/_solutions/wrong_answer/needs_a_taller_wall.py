# Mistake: Closes a pool only at a bar as tall as its left wall, and so loses those after the peak.
# 错误：只在遇到不低于左墙的柱子时才结算，于是漏掉了最高点之后的水。
class Solution:
    def trap(self, height: List[int]) -> int:
        wall = pool = water = 0
        for h in height:
            if h >= wall:
                wall, pool, water = h, 0, water + pool
            else:
                pool += wall - h
        return water
