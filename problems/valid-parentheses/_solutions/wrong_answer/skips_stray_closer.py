# Mistake: Passes over a closing bracket that finds the stack empty.
# 错误：遇到右括号而栈为空时，直接跳过了它。
class Solution:
    def isValid(self, s: str) -> bool:
        owed = []
        for bracket in s:
            if bracket in "([{":
                owed.append(")]}"["([{".index(bracket)])
            elif owed and owed.pop() != bracket:
                return False
        return not owed
