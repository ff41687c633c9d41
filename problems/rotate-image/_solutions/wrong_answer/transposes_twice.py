# Mistake: Swaps across the diagonal from both sides, which undoes each swap.
# 错误：沿对角线从两侧各交换了一次，等于没有交换。
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        for i in range(len(matrix)):
            for j in range(len(matrix)):
                matrix[i][j], matrix[j][i] = matrix[j][i], matrix[i][j]
        for row in matrix:
            row.reverse()
