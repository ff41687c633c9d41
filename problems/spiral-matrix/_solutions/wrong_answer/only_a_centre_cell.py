# Mistake: Reads the full rings and then one centre cell, as if the matrix were square.
# 错误：先读完整的各圈，再读中心的一个格子，好像矩阵是正方形一样。
class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        order = []
        while top < bottom and left < right:
            order += matrix[top][left:right] + [matrix[r][right] for r in range(top, bottom)]
            order += matrix[bottom][right:left:-1] + [matrix[r][left] for r in range(bottom, top, -1)]
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        if top <= bottom and left <= right:
            order.append(matrix[top][left])
        return order
