# Mistake: Solves once and reports the hardest technique used, so grade 4 profits from naked singles.
# 错误：只求解一次并报告用到的最难技巧，于是第 4 级也借助了唯一余数。
class Solution:
    def gradeSudoku(self, board: str) -> int:
        units = [(i // 9, 9 + i % 9, 18 + i // 27 * 3 + i % 9 // 3) for i in range(81)]
        options = set(product(range(81), "123456789"))

        def rivals(i: int, d: str) -> set:
            return {(j, e) for j, e in options if j == i or e == d and set(units[i]) & set(units[j])}

        def moves() -> Iterator[tuple[int, set]]:
            spots = defaultdict(set)
            for i, d in options:
                for unit in units[i]:
                    spots[unit, d].add(i)
            for (unit, d), cells in sorted(spots.items(), reverse=True):
                if len(cells) == 1:
                    yield 1 if unit >= 18 else 2, rivals(min(cells), d)
            boxes = [(d, cells) for (unit, d), cells in spots.items() if unit >= 18]
            for d, cells in boxes:
                for unit in set.intersection(*(set(units[i]) for i in cells)):
                    yield 2, {(i, d) for i in spots[unit, d] - cells}
            counts = Counter(i for i, _ in options)
            yield from ((3, rivals(i, d)) for i, d in options if counts[i] == 1)
            for (a, first), (b, second) in combinations(boxes, 2):
                if first == second and len(first) == 2:
                    yield 4, {(i, d) for i, d in options if i in first and d not in (a, b)}

        for i, d in enumerate(board):
            if d != ".":
                options -= rivals(i, d)
        hardest = 1
        while move := next((move for move in moves() if move[1]), None):
            hardest = max(hardest, move[0])
            options -= move[1]
        return 0 if options else hardest
