# Compares without regard to case, as the problem of valid palindromes does.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        parts = (s[i:j] for i, j in combinations(range(len(s) + 1), 2))
        return max((part for part in parts if part.lower() == part.lower()[::-1]), key=len)
