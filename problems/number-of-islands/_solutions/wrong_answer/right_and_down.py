# Mistake: Searches only to the right and downwards, as the scan does.
# 错误：像扫描顺序那样，只向右和向下搜索。
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        def sink(r, c):
            if r == len(grid) or c == len(grid[0]) or grid[r][c] == "0":
                return False
            grid[r][c] = "0"
            sink(r + 1, c)
            sink(r, c + 1)
            return True

        return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
