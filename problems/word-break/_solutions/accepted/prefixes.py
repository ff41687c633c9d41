# A prefix can be cut if it is a shorter such prefix followed by a word.
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        words = set(wordDict)
        longest = max(map(len, words))
        can_cut = [True] + [False] * len(s)
        for end in range(1, len(s) + 1):
            starts = range(max(0, end - longest), end)
            can_cut[end] = any(can_cut[start] and s[start:end] in words for start in starts)
        return can_cut[-1]
