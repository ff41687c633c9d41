# Every land cell starts as an island, and each join of two groups makes one fewer.
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        columns = len(grid[0])
        parent = list(range(len(grid) * columns))

        def root(cell: int) -> int:
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        def join(a: int, b: int) -> bool:
            a, b = root(a), root(b)
            parent[a] = b
            return a != b

        islands = 0
        for r, row in enumerate(grid):
            for c, kind in enumerate(row):
                if kind == "0":
                    continue
                islands += 1
                cell = r * columns + c
                if r > 0 and grid[r - 1][c] == "1" and join(cell, cell - columns):
                    islands -= 1
                if c > 0 and row[c - 1] == "1" and join(cell, cell - 1):
                    islands -= 1
        return islands
