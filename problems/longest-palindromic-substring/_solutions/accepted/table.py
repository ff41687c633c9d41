# A substring is a palindrome if its ends match and the part between them is one.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        n = len(s)
        is_palindrome = [[False] * n for _ in range(n)]
        start, end = 0, 0
        for length in range(1, n + 1):
            for i in range(n - length + 1):
                j = i + length - 1
                if s[i] == s[j] and (length <= 3 or is_palindrome[i + 1][j - 1]):
                    is_palindrome[i][j] = True
                    start, end = i, j
        return s[start : end + 1]
