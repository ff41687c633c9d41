# Mistake: Stops halfway round after a single row, but not after a single column.
# 错误：只剩一行时会中途停下，只剩一列时却不会。
class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        order = []
        while top <= bottom and left <= right:
            order += matrix[top][left : right + 1]
            order += [matrix[r][right] for r in range(top + 1, bottom + 1)]
            if top < bottom:
                order += matrix[bottom][left:right][::-1]
                order += [matrix[r][left] for r in range(bottom - 1, top, -1)]
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return order
