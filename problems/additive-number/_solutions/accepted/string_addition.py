# Try the first two terms, and add them digit by digit.
from itertools import combinations, zip_longest


class Solution:
    def isAdditiveNumber(self, num: str) -> bool:
        def add(a: str, b: str) -> str:
            total, carry = "", 0
            for x, y in zip_longest(a[::-1], b[::-1], fillvalue="0"):
                carry, digit = divmod(int(x) + int(y) + carry, 10)
                total = str(digit) + total
            return "1" * carry + total

        for i, j in combinations(range(1, len(num)), 2):
            a, b = num[:i], num[i:j]
            if any(term != "0" and term[0] == "0" for term in (a, b)):
                continue
            while num.startswith(add(a, b), j):
                a, b = b, add(a, b)
                j += len(b)
            if j == len(num):
                return True
        return False
