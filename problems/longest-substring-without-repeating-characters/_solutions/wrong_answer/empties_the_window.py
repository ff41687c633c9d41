# Mistake: Starts afresh at a repeat, and loses the characters after the earlier copy.
# 错误：遇到重复就从头开始，丢掉了上一次出现位置之后的字符。
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        window = set()
        longest = 0
        for character in s:
            if character in window:
                window.clear()
            window.add(character)
            longest = max(longest, len(window))
        return longest
