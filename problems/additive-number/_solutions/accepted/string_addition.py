# Try the first two terms, and add them digit by digit.
class Solution:
    def isAdditiveNumber(self, num: str) -> bool:
        def add(a: str, b: str) -> str:
            digits, carry = [], 0
            for x, y in zip_longest(reversed(a), reversed(b), fillvalue="0"):
                carry, digit = divmod(int(x) + int(y) + carry, 10)
                digits.append(str(digit))
            if carry:
                digits.append("1")
            return "".join(reversed(digits))

        for i, j in combinations(range(1, len(num)), 2):
            a, b, end = num[:i], num[i:j], j
            if any(term != "0" and term[0] == "0" for term in (a, b)):
                continue
            while num.startswith(total := add(a, b), end):
                a, b = b, total
                end += len(total)
            if end == len(num):
                return True
        return False
