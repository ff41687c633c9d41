# Mistake: Numbers the cells in one sequence, which puts the end of a row beside the start of the next.
# 错误：把格子编成一维序号，使一行的末尾与下一行的开头相邻。
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        width, islands = len(grid[0]), 0
        land = {i for i, cell in enumerate(chain(*grid)) if cell == "1"}
        while land:
            islands += 1
            frontier = {land.pop()}
            while frontier:
                frontier = {i + step for i in frontier for step in (-1, 1, -width, width)} & land
                land -= frontier
        return islands
