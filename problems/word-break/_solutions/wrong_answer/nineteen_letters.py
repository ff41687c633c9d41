# Mistake: Tries pieces of up to 19 letters, because range leaves out its end.
# 错误：range 不包含终点，所以只尝试了最多 19 个字母的片段。
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        can_cut = [True]
        for end in range(1, len(s) + 1):
            can_cut.append(any(k <= end and can_cut[end - k] and s[end - k : end] in wordDict for k in range(1, 20)))
        return can_cut[-1]
