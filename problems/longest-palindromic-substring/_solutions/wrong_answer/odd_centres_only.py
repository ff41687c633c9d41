# Mistake: Grows from characters, but never from the gaps between them.
# 错误：只从字符向两边扩展，从不从两个字符之间扩展。
class Solution:
    def longestPalindrome(self, s: str) -> str:
        def around(i):
            radius = 0
            while radius < min(i, len(s) - 1 - i) and s[i - radius - 1] == s[i + radius + 1]:
                radius += 1
            return s[i - radius : i + radius + 1]

        return max(map(around, range(len(s))), key=len)
