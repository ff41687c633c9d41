# Mistake: Takes a search that fills the largest pocket exactly for one that got out.
# 错误：把恰好填满最大封闭区域的搜索当成了已经逃出。
class Solution:
    def isEscapePossible(self, blocked: List[List[int]], source: List[int], target: List[int]) -> bool:
        walls = {(x, y) for x, y in blocked}
        limit = 19900

        def escapes(start: List[int], goal: List[int]) -> bool:
            queue = [tuple(start)]
            seen = set(queue)
            for x, y in queue:
                if [x, y] == goal or len(seen) >= limit:
                    return True
                for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                    if 0 <= min(cell) and max(cell) < 10**6 and cell not in walls and cell not in seen:
                        seen.add(cell)
                        queue.append(cell)
            return False

        return escapes(source, target) and escapes(target, source)
