# Shrink the window from the left until the new character is not in it.
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        window = set()
        longest = start = 0
        for character in s:
            while character in window:
                window.remove(s[start])
                start += 1
            window.add(character)
            longest = max(longest, len(window))
        return longest
