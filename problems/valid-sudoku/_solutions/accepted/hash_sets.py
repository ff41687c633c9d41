# Keep a set of digits for each row, column and box.
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        seen = defaultdict(set)
        for i, j in product(range(9), repeat=2):
            if board[i][j] == ".":
                continue
            for unit in ("row", i), ("column", j), ("box", i // 3 * 3 + j // 3):
                if board[i][j] in seen[unit]:
                    return False
                seen[unit].add(board[i][j])
        return True
