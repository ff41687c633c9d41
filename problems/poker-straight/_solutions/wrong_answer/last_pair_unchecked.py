# Stops looking for repeats one card early.
class Solution:
    def IsContinuous(self, numbers: List[int]) -> bool:
        numbers.sort()
        jokers = numbers.count(0)
        for i in range(jokers, 3):
            if numbers[i] == numbers[i + 1]:
                return False
        return numbers[4] - numbers[jokers] < 5
