# The first two terms decide all the others, so try each choice of them.
class Solution:
    def isAdditiveNumber(self, num: str) -> bool:
        for i, j in combinations(range(1, len(num)), 2):
            a, b = int(num[:i]), int(num[i:j])
            written = f"{a}{b}"
            if written != num[:j]:
                continue  # A leading zero was lost on the way.
            while len(written) < len(num):
                a, b = b, a + b
                written += str(b)
            if written == num:
                return True
        return False
