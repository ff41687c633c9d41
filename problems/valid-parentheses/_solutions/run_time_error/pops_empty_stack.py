# Pops without asking whether the stack is empty.
class Solution:
    def isValid(self, s: str) -> bool:
        owed = []
        for bracket in s:
            if bracket in "([{":
                owed.append(")]}"["([{".index(bracket)])
            elif owed.pop() != bracket:
                return False
        return not owed
