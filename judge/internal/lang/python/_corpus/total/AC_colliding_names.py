len = list = int = reply = main = pack = sys = Reader = None


class Solution:
    def total(self, numbers):
        return sum(numbers)
