# Mistake: Lets a box single strike as if it were a block.
# 错误：把宫内唯一的位置也当成区块来排除。
class Solution:
    def pointingPlacements(self, board: str) -> List[List[int]]:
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
        for (band, stack, digit), cells in before.items():
            if len(cells) > 3:
                continue
            rows, columns = {r for r, _ in cells}, {c for _, c in cells}
            for r, c in grid:
                if rows == {r} and c // 3 != stack or columns == {c} and r // 3 != band:
                    grid[r, c].discard(digit)

        return sorted(
            [*cells[0], int(key[2])] for key, cells in survey().items() if len(cells) == 1 and len(before[key]) > 1
        )
