# Count each digit of each unit in two-dimensional arrays.
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        # Rows are units 0 to 8, columns 9 to 17 and boxes 18 to 26.
        counts = [[0] * 10 for _ in range(27)]
        for i, j in product(range(9), repeat=2):
            if board[i][j] != ".":
                for unit in i, 9 + j, 18 + i // 3 * 3 + j // 3:
                    counts[unit][int(board[i][j])] += 1
        return max(map(max, counts)) <= 1
