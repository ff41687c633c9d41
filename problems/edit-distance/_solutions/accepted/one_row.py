# Overwrite one row of the table, and carry the diagonal cell along.
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        row = list(range(len(word2) + 1))
        for i, letter in enumerate(word1, 1):
            diagonal, row[0] = row[0], i
            for j, wanted in enumerate(word2, 1):
                above = row[j]
                row[j] = diagonal if letter == wanted else 1 + min(above, row[j - 1], diagonal)
                diagonal = above
        return row[-1]
