class Solution:
    def total(self, numbers):
        print("A", numbers, "数")
        print("E", file=sys.stderr)
        return sum(numbers)
