# Find the digits that occur once among the candidate masks of a box.
class Solution:
    def boxSingles(self, board: str) -> List[List[int]]:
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

        once, twice = [0] * 9, [0] * 9
        for r, c in product(range(9), repeat=2):
            box = r // 3 * 3 + c // 3
            twice[box] |= once[box] & masks[r][c]
            once[box] |= masks[r][c]

        found = []
        for r, c in product(range(9), repeat=2):
            if alone := masks[r][c] & ~twice[r // 3 * 3 + c // 3]:
                found.append([r, c, alone.bit_length() - 1])
        return found
