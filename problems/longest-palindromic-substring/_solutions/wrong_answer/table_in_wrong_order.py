# Mistake: Fills the table with the start rising, and so reads entries that are not yet filled.
# 错误：按起点递增的顺序填表，于是读到了尚未填写的项。
class Solution:
    def longestPalindrome(self, s: str) -> str:
        known, best = set(), ""
        for i, j in combinations_with_replacement(range(len(s)), 2):
            if s[i] == s[j] and (j - i < 3 or (i + 1, j - 1) in known):
                known.add((i, j))
                best = max(best, s[i : j + 1], key=len)
        return best
