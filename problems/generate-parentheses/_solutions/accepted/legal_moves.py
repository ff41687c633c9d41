# Write only characters after which the string can still be finished.
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        found, text = [], []

        def extend(opened: int, closed: int) -> None:
            if closed == n:
                found.append("".join(text))
                return
            if opened < n:
                text.append("(")
                extend(opened + 1, closed)
                text.pop()
            if closed < opened:
                text.append(")")
                extend(opened, closed + 1)
                text.pop()

        extend(0, 0)
        return found
