# Mistake: Sweeps from each end, and counts a pool between equal peaks in both sweeps.
# 错误：从两端各扫一遍，等高的两个最高点之间的水被算了两次。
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
