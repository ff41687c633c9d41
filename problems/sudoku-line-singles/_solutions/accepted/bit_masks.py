# Find the digits that occur once among the candidate masks of a line.
class Solution:
    def lineSingles(self, board: str) -> List[List[int]]:
        rows, columns, boxes = [0] * 9, [0] * 9, [0] * 9
        for cell, char in enumerate(board):
            if char != ".":
                r, c = divmod(cell, 9)
                rows[r] |= 1 << int(char)
                columns[c] |= 1 << int(char)
                boxes[r // 3 * 3 + c // 3] |= 1 << int(char)

        masks = [[0] * 9 for _ in range(9)]
        for r, c in product(range(9), repeat=2):
            if board[9 * r + c] == ".":
                masks[r][c] = 0b1111111110 & ~(rows[r] | columns[c] | boxes[r // 3 * 3 + c // 3])

        def repeated(line: Iterable[int]) -> int:
            once = twice = 0
            for mask in line:
                twice |= once & mask
                once |= mask
            return twice

        in_row = [repeated(row) for row in masks]
        in_column = [repeated(column) for column in zip(*masks, strict=True)]
        found = []
        for r, c in product(range(9), repeat=2):
            if alone := masks[r][c] & ~(in_row[r] & in_column[c]):
                found.append([r, c, alone.bit_length() - 1])
        return found
