# Mistake: Marks cells with 0, and so turns at a real 0.
# 错误：用 0 标记走过的格子，于是遇到真正的 0 也会转向。
class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        rows, columns = len(matrix), len(matrix[0])
        order = []
        r, c, dr, dc = 0, 0, 0, 1
        for _ in range(rows * columns):
            order.append(matrix[r][c])
            matrix[r][c] = 0
            if matrix[(r + dr) % rows][(c + dc) % columns] == 0:
                dr, dc = dc, -dr
            r, c = (r + dr) % rows, (c + dc) % columns
        return order
