# Always takes the longest word that fits.
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        while fitting := [word for word in wordDict if s.startswith(word)]:
            s = s[max(map(len, fitting)) :]
        return not s
