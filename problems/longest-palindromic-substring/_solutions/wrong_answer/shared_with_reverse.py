# Returns the longest substring that is also in the reversed string.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for start in range(len(s)):
            while start + len(best) < len(s) and s[start : start + len(best) + 1] in s[::-1]:
                best = s[start : start + len(best) + 1]
        return best
