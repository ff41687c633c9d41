# Sink each island by recursion, which goes as deep as the island is large.
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        def sink(r: int, c: int) -> bool:
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == "0":
                return False
            grid[r][c] = "0"
            for dr, dc in (1, 0), (-1, 0), (0, 1), (0, -1):
                sink(r + dr, c + dc)
            return True

        return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
