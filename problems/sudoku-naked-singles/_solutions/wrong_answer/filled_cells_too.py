# Mistake: Looks at filled cells as well.
# 错误：连已经填好的格子也检查了。
class Solution:
    def nakedSingles(self, board: str) -> List[List[int]]:
        def candidates(r: int, c: int) -> set[str]:
            top, left = r - r % 3, c - c % 3
            box = [board[9 * (top + i) + left + j] for i in range(3) for j in range(3)]
            return set("123456789") - {*board[9 * r : 9 * r + 9], *board[c::9], *box}

        found = []
        for r, c in product(range(9), repeat=2):
            digits = candidates(r, c)
            if len(digits) == 1:
                digit = digits.pop()
                found.append([r, c, int(digit)])
        return found
