# Mistake: Compares without regard to case, as the problem of valid palindromes does.
# 错误：像“验证回文串”那样，比较时忽略了大小写。
class Solution:
    def longestPalindrome(self, s: str) -> str:
        parts = (s[i:j] for i, j in combinations(range(len(s) + 1), 2))
        return max((part for part in parts if part.lower() == part.lower()[::-1]), key=len)
