# Keep the digits of each unit as bits.
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        rows, columns, boxes = [0] * 9, [0] * 9, [0] * 9
        for i, row in enumerate(board):
            for j, cell in enumerate(row):
                bit = 0 if cell == "." else 1 << int(cell)
                box = i // 3 * 3 + j // 3
                if (rows[i] | columns[j] | boxes[box]) & bit:
                    return False
                rows[i] |= bit
                columns[j] |= bit
                boxes[box] |= bit
        return True
