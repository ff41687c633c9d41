# Grow a palindrome from every character and every gap.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        start, end = 0, 0
        for centre in range(2 * len(s) - 1):
            left, right = centre // 2, (centre + 1) // 2
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left -= 1
                right += 1
            if right - (left + 1) > end - start:
                start, end = left + 1, right
        return s[start:end]
