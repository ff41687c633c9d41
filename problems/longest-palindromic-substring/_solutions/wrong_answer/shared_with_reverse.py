# Mistake: Returns the longest substring that is also in the reversed string.
# 错误：返回的是同时出现在反转串中的最长子串。
class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for start in range(len(s)):
            while start + len(best) < len(s) and s[start : start + len(best) + 1] in s[::-1]:
                best = s[start : start + len(best) + 1]
        return best
