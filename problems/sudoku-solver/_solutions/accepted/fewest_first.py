# Always branch on the cell with the fewest candidates, kept as bit masks.
class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        rows, columns, boxes = [0] * 9, [0] * 9, [0] * 9

        def toggle(r: int, c: int, digit: int) -> None:
            rows[r] ^= 1 << digit
            columns[c] ^= 1 << digit
            boxes[r // 3 * 3 + c // 3] ^= 1 << digit

        def candidates(r: int, c: int) -> int:
            return 0b1111111110 & ~(rows[r] | columns[c] | boxes[r // 3 * 3 + c // 3])

        def fill(blanks: list[tuple[int, int]]) -> bool:
            if not blanks:
                return True
            r, c = min(blanks, key=lambda cell: candidates(*cell).bit_count())
            rest = [cell for cell in blanks if cell != (r, c)]
            for digit in range(1, 10):
                if candidates(r, c) >> digit & 1:
                    toggle(r, c, digit)
                    if fill(rest):
                        board[r][c] = str(digit)
                        return True
                    toggle(r, c, digit)
            return False

        cells = list(product(range(9), repeat=2))
        for r, c in cells:
            if board[r][c] != ".":
                toggle(r, c, int(board[r][c]))
        fill([(r, c) for r, c in cells if board[r][c] == "."])
