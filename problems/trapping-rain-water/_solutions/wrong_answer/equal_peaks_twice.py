# Sweeps from each end, and counts a pool between equal peaks in both sweeps.
class Solution:
    def trap(self, height: List[int]) -> int:
        water = 0
        for bars in (height, height[::-1]):
            wall = pool = 0
            for h in bars:
                if h >= wall:
                    wall, pool, water = h, 0, water + pool
                else:
                    pool += wall - h
        return water
