# Mistake: Takes a cell 200 steps away for proof of escape, though a pocket is nearly 400 across.
# 错误：把走到 200 步之外当成已经逃出，但封闭区域的跨度可接近 400。
class Solution:
    def isEscapePossible(self, blocked: List[List[int]], source: List[int], target: List[int]) -> bool:
        def escapes(start: List[int], goal: List[int]) -> bool:
            stack = [tuple(start)]
            closed = set(map(tuple, blocked + [start]))
            while stack:
                x, y = stack.pop()
                if [x, y] == goal or abs(x - start[0]) + abs(y - start[1]) > 200:
                    return True
                for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                    if 0 <= min(cell) and max(cell) < 10**6 and cell not in closed:
                        closed.add(cell)
                        stack.append(cell)
            return False

        return escapes(source, target) and escapes(target, source)
