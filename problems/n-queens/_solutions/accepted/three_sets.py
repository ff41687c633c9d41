# Place a queen in each row, and remember the columns and diagonals in use.
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards, queens = [], []
        columns, falling, rising = set(), set(), set()

        def place(row: int) -> None:
            if row == n:
                boards.append(["." * column + "Q" + "." * (n - 1 - column) for column in queens])
                return
            for column in range(n):
                if column in columns or row - column in falling or row + column in rising:
                    continue
                columns.add(column)
                falling.add(row - column)
                rising.add(row + column)
                queens.append(column)
                place(row + 1)
                queens.pop()
                columns.remove(column)
                falling.remove(row - column)
                rising.remove(row + column)

        place(0)
        return boards
