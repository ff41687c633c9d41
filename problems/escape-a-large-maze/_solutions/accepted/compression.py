# Shrink each run of empty lines to one line, then search the small grid.
from itertools import pairwise


class Solution:
    def isEscapePossible(self, blocked: List[List[int]], source: List[int], target: List[int]) -> bool:
        def compress(axis: int) -> dict[int, int]:
            lines = sorted({0, 999999} | {cell[axis] for cell in [source, target, *blocked]})
            index = {0: 0}
            for before, line in pairwise(lines):
                index[line] = index[before] + min(line - before, 2)
            return index

        rows, columns = compress(0), compress(1)
        height, width = rows[999999] + 1, columns[999999] + 1
        closed = [[False] * width for _ in range(height)]
        for x, y in [source, *blocked]:
            closed[rows[x]][columns[y]] = True
        stack = [(rows[source[0]], columns[source[1]])]
        while stack:
            x, y = stack.pop()
            for i, j in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if 0 <= i < height and 0 <= j < width and not closed[i][j]:
                    closed[i][j] = True
                    stack.append((i, j))
        return closed[rows[target[0]]][columns[target[1]]]
