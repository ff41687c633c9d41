# Mistake: Looks for pairs among candidates that earlier pairs have already struck.
# 错误：在已被前面的数对删减过的候选数中寻找数对。
class Solution:
    def pairPlacements(self, board: str) -> List[List[int]]:
        def candidates(r: int, c: int) -> set[str]:
            if board[9 * r + c] != ".":
                return set()
            top, left = r - r % 3, c - c % 3
            box = [board[9 * (top + i) + left + j] for i in range(3) for j in range(3)]
            return set("123456789") - {*board[9 * r : 9 * r + 9], *board[c::9], *box}

        grid = {(r, c): candidates(r, c) for r, c in product(range(9), repeat=2)}

        def survey() -> dict[tuple[int, int, str], list[tuple[int, int]]]:
            """Maps a box, as its band and stack, and a digit to the cells that can take the digit."""
            spots = defaultdict(list)
            for (r, c), digits in grid.items():
                for digit in digits:
                    spots[r // 3, c // 3, digit].append((r, c))
            return spots

        before = survey()
        for band, stack, (a, b) in product(range(3), range(3), combinations("123456789", 2)):
            first, second = ([cell for cell in before[band, stack, d] if d in grid[cell]] for d in (a, b))
            if len(first) == 2 and first == second:
                for cell in first:
                    grid[cell] &= {a, b}

        return sorted(
            [*cells[0], int(key[2])] for key, cells in survey().items() if len(cells) == 1 and len(before[key]) > 1
        )
