# Mistake: Loops over the words outside, as for coins, so that they can be used only in the dictionary's order.
# 错误：像零钱问题那样把单词放在外层循环，于是单词只能按字典中的顺序使用。
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        reached = {0}
        for word in wordDict:
            for start in range(len(s)):
                if start in reached and s.startswith(word, start):
                    reached.add(start + len(word))
        return len(s) in reached
