# Mistake: Does not shorten the far end of an inner ring.
# 错误：处理内圈时没有缩短远端的边界。
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        m, n = matrix, len(matrix)
        for i in range(n // 2):
            for j in range(i, n - 1):
                m[i][j], m[~j][i], m[~i][~j], m[j][~i] = m[~j][i], m[~i][~j], m[j][~i], m[i][j]
