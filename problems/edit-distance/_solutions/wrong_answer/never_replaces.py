# Mistake: Only inserts and deletes.
# 错误：只考虑了插入和删除。
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        @cache
        def distance(i, j):
            if i * j == 0:
                return i + j
            if word1[i - 1] == word2[j - 1]:
                return distance(i - 1, j - 1)
            return 1 + min(distance(i - 1, j), distance(i, j - 1))

        return distance(len(word1), len(word2))
