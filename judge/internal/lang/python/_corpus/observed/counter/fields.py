class Tally:
    made = 0

    def __init__(self, start):
        self.sum = start  # step 1: self = {made=0}; start = 5

    def add(self, amount):
        self.sum += amount  # step 2: self.sum = 7; amount = -9

    def currentSum(self):
        return self.sum  # steps: 2
