# Mistake: Takes one off for every neighbouring pair, even if it was joined already.
# 错误：每有一对相邻的格子就减一，即使它们早已连通。
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        lines = [*grid, *zip(*grid)]
        pairs = sum(a == b == "1" for line in lines for a, b in zip(line, line[1:]))
        return sum(row.count("1") for row in grid) - pairs
