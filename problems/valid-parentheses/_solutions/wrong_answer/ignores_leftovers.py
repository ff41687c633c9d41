# Mistake: Rules out odd lengths, but never checks that the stack ends empty.
# 错误：排除了奇数长度，却没有检查最后栈是否为空。
class Solution:
    def isValid(self, s: str) -> bool:
        owed = []
        for bracket in s:
            if bracket in "([{":
                owed.append(")]}"["([{".index(bracket)])
            elif not owed or owed.pop() != bracket:
                return False
        return len(s) % 2 == 0
