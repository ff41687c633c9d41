# Mistake: Wraps each shorter string or adds a pair at one end, which never makes "(())(())".
# 错误：只把较短的串包起来或在一端添加一对括号，永远得不到 "(())(())"。
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        found = {""}
        for _ in range(n):
            found = {longer for s in found for longer in (f"({s})", f"(){s}", f"{s}()")}
        return list(found)
