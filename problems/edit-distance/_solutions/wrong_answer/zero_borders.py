# Mistake: Handles empty words, but leaves the borders of the table at zero.
# 错误：处理了空串，但表格的边界仍然是 0。
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        if not word1 or not word2:
            return len(word1 + word2)
        d = defaultdict(int)
        for (i, a), (j, b) in product(enumerate(word1), enumerate(word2)):
            d[i, j] = min(d[i - 1, j] + 1, d[i, j - 1] + 1, d[i - 1, j - 1] + (a != b))
        return d[i, j]
