# Keep the digits of each unit as bits, and look for masks with one bit.
class Solution:
    def nakedSingles(self, board: str) -> List[List[int]]:
        rows, columns, boxes = [0] * 9, [0] * 9, [0] * 9
        for cell, char in enumerate(board):
            if char != ".":
                r, c = divmod(cell, 9)
                rows[r] |= 1 << int(char)
                columns[c] |= 1 << int(char)
                boxes[r // 3 * 3 + c // 3] |= 1 << int(char)

        found = []
        for r, c in product(range(9), repeat=2):
            mask = 0b1111111110 & ~(rows[r] | columns[c] | boxes[r // 3 * 3 + c // 3])
            if board[9 * r + c] == "." and mask.bit_count() == 1:
                found.append([r, c, mask.bit_length() - 1])
        return found
