# Mistake: Pops without asking whether the stack is empty.
# 错误：弹栈之前没有检查栈是否为空。
class Solution:
    def isValid(self, s: str) -> bool:
        owed = []
        for bracket in s:
            if bracket in "([{":
                owed.append(")]}"["([{".index(bracket)])
            elif owed.pop() != bracket:
                return False
        return not owed
