# Three masks hold the attacked squares of the current row; the diagonals shift on the way down.
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards, queens = [], [0] * n
        whole_row = (1 << n) - 1

        def place(row: int, columns: int, falling: int, rising: int) -> None:
            if row == n:
                boards.append(["." * column + "Q" + "." * (n - 1 - column) for column in queens])
                return
            free = whole_row & ~(columns | falling | rising)
            while free:
                bit = free & -free
                free ^= bit
                queens[row] = bit.bit_length() - 1
                place(row + 1, columns | bit, (falling | bit) << 1, (rising | bit) >> 1)

        place(0, 0, 0, 0)
        return boards
