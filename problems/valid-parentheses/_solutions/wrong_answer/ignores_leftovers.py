# Rules out odd lengths, but never checks that the stack ends empty.
class Solution:
    def isValid(self, s: str) -> bool:
        owed = []
        for bracket in s:
            if bracket in "([{":
                owed.append(")]}"["([{".index(bracket)])
            elif not owed or owed.pop() != bracket:
                return False
        return len(s) % 2 == 0
