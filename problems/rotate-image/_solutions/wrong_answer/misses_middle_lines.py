# Mistake: Turns one quadrant's cycles, which leaves out the middle row and column of an odd side.
# 错误：只轮换了一个象限，边长为奇数时漏掉了中间的行和列。
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        m, half = matrix, len(matrix) // 2
        for i in range(half):
            for j in range(half):
                m[i][j], m[~j][i], m[~i][~j], m[j][~i] = m[~j][i], m[~i][~j], m[j][~i], m[i][j]
