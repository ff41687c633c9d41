# Balances each kind on its own, so pairs may cross.
class Solution:
    def isValid(self, s: str) -> bool:
        depth = [0, 0, 0]
        for bracket in s:
            kind, closes = divmod("()[]{}".index(bracket), 2)
            depth[kind] += -1 if closes else 1
            if depth[kind] < 0:
                return False
        return not any(depth)
