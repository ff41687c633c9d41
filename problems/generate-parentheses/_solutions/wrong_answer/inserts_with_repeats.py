# Mistake: Inserts a pair at every place, and keeps the repeats.
# 错误：在每个位置插入一对括号，却没有去重。
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        found = [""]
        for _ in range(n):
            found = [s[:i] + "()" + s[i:] for s in found for i in range(len(s) + 1)]
        return found
