# Mistake: Remembers cells as text with no separator, so (1, 11) and (11, 1) are the same.
# 错误：把坐标不加分隔符地拼成字符串，于是 (1, 11) 和 (11, 1) 相同。
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        seen = set()

        def visit(r, c):
            inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if not inside or grid[r][c] == "0" or f"{r}{c}" in seen:
                return 0
            seen.add(f"{r}{c}")
            for step in -1, 1:
                visit(r + step, c)
                visit(r, c + step)
            return 1

        return sum(visit(r, c) for r, row in enumerate(grid) for c in range(len(row)))
