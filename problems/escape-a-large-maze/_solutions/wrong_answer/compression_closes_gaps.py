# Mistake: Drops the empty lines between named ones, which closes the gaps in them.
# 错误：压缩坐标时去掉了中间的空行空列，使其中的缺口被堵上。
class Solution:
    def isEscapePossible(self, blocked: List[List[int]], source: List[int], target: List[int]) -> bool:
        rows, columns = (sorted({0, 999999, *lines}) for lines in zip(source, target, *blocked))
        start, goal, *walls = ((rows.index(x), columns.index(y)) for x, y in [source, target, *blocked])
        stack, closed = [start], {start, *walls}
        while stack:
            x, y = stack.pop()
            for i, j in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if 0 <= i < len(rows) and 0 <= j < len(columns) and (i, j) not in closed:
                    closed.add((i, j))
                    stack.append((i, j))
        return goal in closed
