    def total(self, numbers):
        return sum(numbers)
