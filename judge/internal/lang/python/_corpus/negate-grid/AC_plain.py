class Solution:
    def negateGrid(self, grid: List[List[int]]) -> None:
        grid[:] = [[-x for x in row] for row in grid]
