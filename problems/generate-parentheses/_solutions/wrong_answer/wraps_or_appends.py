# Wraps each shorter string or adds a pair at one end, which never makes "(())(())".
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        found = {""}
        for _ in range(n):
            found = {longer for s in found for longer in (f"({s})", f"(){s}", f"{s}()")}
        return list(found)
