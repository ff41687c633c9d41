# Mistake: Balances each kind on its own, so pairs may cross.
# 错误：每种括号各自计数，于是不同的括号可以交叉。
class Solution:
    def isValid(self, s: str) -> bool:
        depth = [0, 0, 0]
        for bracket in s:
            kind, closes = divmod("()[]{}".index(bracket), 2)
            depth[kind] += -1 if closes else 1
            if depth[kind] < 0:
                return False
        return not any(depth)
