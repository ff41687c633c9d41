# Passes over a closing bracket that finds the stack empty.
class Solution:
    def isValid(self, s: str) -> bool:
        owed = []
        for bracket in s:
            if bracket in "([{":
                owed.append(")]}"["([{".index(bracket)])
            elif owed and owed.pop() != bracket:
                return False
        return not owed
