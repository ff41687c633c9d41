# Mistake: Does not record a value that equals the minimum, so popping one copy loses both.
# 错误：没有记录与最小值相等的值，于是弹出一份就把两份都丢了。
class MinStack:
    def __init__(self) -> None:
        self.values, self.minima = [], [2**31 - 1]

    def push(self, val: int) -> None:
        self.values.append(val)
        if val < self.minima[-1]:
            self.minima.append(val)

    def pop(self) -> None:
        if self.values.pop() == self.minima[-1]:
            self.minima.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.minima[-1]
