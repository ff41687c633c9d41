# Walk straight on, and turn right at an edge or a cell already read.
class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        rows, columns = len(matrix), len(matrix[0])
        seen = [[False] * columns for _ in range(rows)]
        order = []
        r, c, dr, dc = 0, 0, 0, 1
        for _ in range(rows * columns):
            order.append(matrix[r][c])
            seen[r][c] = True
            inside = 0 <= r + dr < rows and 0 <= c + dc < columns
            if not inside or seen[r + dr][c + dc]:
                dr, dc = dc, -dr
            r, c = r + dr, c + dc
        return order
