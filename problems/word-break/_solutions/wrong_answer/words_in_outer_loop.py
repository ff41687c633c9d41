# Loops over the words outside, as for coins, so that they can be used only in the dictionary's order.
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        reached = {0}
        for word in wordDict:
            for start in range(len(s)):
                if start in reached and s.startswith(word, start):
                    reached.add(start + len(word))
        return len(s) in reached
