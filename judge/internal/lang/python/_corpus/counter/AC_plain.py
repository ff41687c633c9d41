class Tally:
    def __init__(self, start: int):
        self.sum = start

    def add(self, amount: int) -> None:
        self.sum += amount

    def currentSum(self) -> int:
        return self.sum
