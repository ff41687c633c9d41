# Try each word at the front, and remember the result for every position.
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        @cache
        def can_cut_from(start: int) -> bool:
            if start == len(s):
                return True
            return any(s.startswith(word, start) and can_cut_from(start + len(word)) for word in wordDict)

        return can_cut_from(0)
