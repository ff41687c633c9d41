# Move the start past the last copy of each new character, but never back.
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen = {}
        longest = start = 0
        for end, character in enumerate(s):
            start = max(start, last_seen.get(character, -1) + 1)
            last_seen[character] = end
            longest = max(longest, end - start + 1)
        return longest
