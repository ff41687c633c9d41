# Mistake: Keeps a longest common subsequence, and supposes that the other letters line up.
# 错误：保留最长公共子序列，并假定其余字母恰好能对齐。
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        @cache
        def common(a, b):
            if not a or not b:
                return 0
            return 1 + common(a[1:], b[1:]) if a[0] == b[0] else max(common(a[1:], b), common(a, b[1:]))

        return max(len(word1), len(word2)) - common(word1, word2)
