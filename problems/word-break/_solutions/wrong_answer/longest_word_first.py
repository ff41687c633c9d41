# Mistake: Always takes the longest word that fits.
# 错误：总是贪心地选取能匹配的最长单词。
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        while fitting := [word for word in wordDict if s.startswith(word)]:
            s = s[max(map(len, fitting)) :]
        return not s
