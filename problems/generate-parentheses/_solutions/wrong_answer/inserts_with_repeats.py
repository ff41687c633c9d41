# Inserts a pair at every place, and keeps the repeats.
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        found = [""]
        for _ in range(n):
            found = [s[:i] + "()" + s[i:] for s in found for i in range(len(s) + 1)]
        return found
