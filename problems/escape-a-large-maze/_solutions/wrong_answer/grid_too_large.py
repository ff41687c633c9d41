# Mistake: Allows the coordinate 1000000, which opens a lane along two borders.
# 错误：允许坐标等于 1000000，相当于沿两条边界多开了一条通道。
class Solution:
    def isEscapePossible(self, blocked: List[List[int]], source: List[int], target: List[int]) -> bool:
        walls = {(x, y) for x, y in blocked}
        limit = len(walls) * (len(walls) - 1) // 2

        def escapes(start: List[int], goal: List[int]) -> bool:
            queue = [tuple(start)]
            seen = set(queue)
            for x, y in queue:
                if [x, y] == goal or len(seen) > limit:
                    return True
                for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                    if 0 <= min(cell) and max(cell) <= 10**6 and cell not in walls and cell not in seen:
                        seen.add(cell)
                        queue.append(cell)
            return False

        return escapes(source, target) and escapes(target, source)
