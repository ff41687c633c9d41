# expect: named total
class Solution:
    def add_up(self, numbers):
        return sum(numbers)
