# Search from both ends; n walls shut in at most n(n-1)/2 cells.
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
                    if cell not in seen and cell not in walls and 0 <= cell[0] < 10**6 and 0 <= cell[1] < 10**6:
                        seen.add(cell)
                        queue.append(cell)
            return False

        return escapes(source, target) and escapes(target, source)
