# Keep a stack of the closing brackets that are still owed.
class Solution:
    def isValid(self, s: str) -> bool:
        partner = {"(": ")", "[": "]", "{": "}"}
        owed = []
        for bracket in s:
            if bracket in partner:
                owed.append(partner[bracket])
            elif not owed or owed.pop() != bracket:
                return False
        return not owed
