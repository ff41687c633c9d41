# Mistake: Finds the minimum again after a pop, but keeps the old one when the stack is emptied.
# 错误：弹出后会重新求最小值，但栈变空时仍保留着旧的最小值。
class MinStack:
    def __init__(self) -> None:
        self.values, self.least = [], inf

    def push(self, val: int) -> None:
        self.values.append(val)
        self.least = min(self.least, val)

    def pop(self) -> None:
        if self.values.pop() == self.least and self.values:
            self.least = min(self.values)

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.least
