class Tally:
    def __init__(self, start):
        self.sum = start  # WA: = start => = 0
    def add(self, amount):
        self.sum += amount  # WA: += => = # RE: amount => start
    def currentSum(self):
        return self.sum  # AC: .sum => .sum * 1
