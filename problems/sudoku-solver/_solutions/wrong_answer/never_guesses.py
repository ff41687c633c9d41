# Mistake: Writes in singles of every kind, and stops when there are none.
# 错误：只填入各种唯一解，没有可填的就停止了。
class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        def units(r: int, c: int) -> tuple[int, int, int]:
            return r, 9 + c, 18 + r // 3 * 3 + c // 3

        cells = list(product(range(9), repeat=2))
        while True:
            held = {(unit, board[r][c]) for r, c in cells for unit in units(r, c)}
            options = defaultdict(list)
            for (r, c), digit in product([(r, c) for r, c in cells if board[r][c] == "."], "123456789"):
                needs = [(unit, digit) for unit in units(r, c)]
                if held.isdisjoint(needs):
                    for need in [*needs, (r, c)]:
                        options[need].append((r, c, digit))
            forced = [found[0] for found in options.values() if len(found) == 1]
            if not forced:
                return
            for r, c, digit in forced:
                board[r][c] = digit
