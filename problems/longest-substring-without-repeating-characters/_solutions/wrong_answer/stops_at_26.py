# Mistake: Stops early at 26, as if there were only lowercase letters.
# 错误：长度到 26 就提前结束，好像只有小写字母一样。
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        window, longest = "", 0
        for character in s:
            window = window[window.find(character) + 1 :] + character
            longest = max(longest, len(window))
            if longest == 26:
                break
        return longest
