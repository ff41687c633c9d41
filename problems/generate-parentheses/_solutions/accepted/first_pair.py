# Every balanced string is "(" + inner + ")" + tail in exactly one way.
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        balanced = [[""]]
        for pairs in range(1, n + 1):
            balanced.append([
                f"({inner}){tail}"
                for inside in range(pairs)
                for inner in balanced[inside]
                for tail in balanced[pairs - 1 - inside]
            ])
        return balanced[n]
