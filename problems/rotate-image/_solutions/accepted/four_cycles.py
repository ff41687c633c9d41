# Ring by ring, move four cells at a time.
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        last = len(matrix) - 1
        for i in range(len(matrix) // 2):
            for j in range(i, last - i):
                top = matrix[i][j]
                matrix[i][j] = matrix[last - j][i]
                matrix[last - j][i] = matrix[last - i][last - j]
                matrix[last - i][last - j] = matrix[j][last - i]
                matrix[j][last - i] = top
