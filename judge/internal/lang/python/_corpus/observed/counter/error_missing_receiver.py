class Tally:
    def __init__(self, start):
        self.amounts = [start]

    def add(self, amount):
        amounts.append(amount)  # finding: exception | did you mean `self.amounts`? | `self.amounts`

    def currentSum(self):
        return sum(self.amounts)
