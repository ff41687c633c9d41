# Mistake: Takes r // 3 and c // 3 for the corner of the box.
# 错误：把 r // 3 和 c // 3 当成了宫的左上角。
class Solution:
    def nakedSingles(self, board: str) -> List[List[int]]:
        def candidates(r: int, c: int) -> set[str]:
            if board[9 * r + c] != ".":
                return set()
            top, left = r // 3, c // 3
            box = [board[9 * (top + i) + left + j] for i in range(3) for j in range(3)]
            return set("123456789") - {*board[9 * r : 9 * r + 9], *board[c::9], *box}

        found = []
        for r, c in product(range(9), repeat=2):
            digits = candidates(r, c)
            if len(digits) == 1:
                digit = digits.pop()
                found.append([r, c, int(digit)])
        return found
