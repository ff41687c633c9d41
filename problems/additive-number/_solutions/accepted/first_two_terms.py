# The first two terms decide all the others, so try each choice of them.
class Solution:
    def isAdditiveNumber(self, num: str) -> bool:
        for i, j in combinations(range(1, len(num)), 2):
            a, b = int(num[:i]), int(num[i:j])
            written = f"{a}{b}{a + b}"
            while len(written) < len(num):
                a, b = b, a + b
                written += str(a + b)
            if written == num and len(str(int(num[:i]))) == i and len(str(int(num[i:j]))) == j - i:
                return True
        return False
