class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        m, n = len(word1), len(word2)
        dp = [[0] * (n + 1) for _ in range(m + 1)]  # wrong: [[0] * (n + 1) for _ in range(m + 1)] => [[0] * (n + 1)] * (m + 1)
        for i in range(m + 1):  # wrong: m + 1 => m
            dp[i][0] = i
        for j in range(n + 1):
            dp[0][j] = j  # wrong: = j => = 1
        for i in range(1, m + 1):
            for j in range(1, n + 1):
                if word1[i - 1] == word2[j - 1]:
                    dp[i][j] = dp[i - 1][j - 1]  # wrong: dp[i - 1][j - 1] => dp[i - 1][j]
                else:
                    dp[i][j] = 1 + min(dp[i - 1][j], dp[i][j - 1], dp[i - 1][j - 1])  # wrong: , dp[i - 1][j - 1]) => )
        return dp[m][n]
