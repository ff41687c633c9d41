# Mistake: Jumps to the last copy even when that is before the window.
# 错误：即使上一次出现的位置在窗口之前，也跳了过去。
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen = {}
        longest = start = 0
        for end, character in enumerate(s):
            if character in last_seen:
                start = last_seen[character] + 1
            last_seen[character] = end
            longest = max(longest, end - start + 1)
        return longest
