# Sort, then see whether the jokers can fill every gap.
class Solution:
    def IsContinuous(self, numbers: List[int]) -> bool:
        numbers.sort()
        jokers = numbers.count(0)
        gaps = 0
        for i in range(jokers + 1, 5):
            if numbers[i] == numbers[i - 1]:
                return False
            gaps += numbers[i] - numbers[i - 1] - 1
        return gaps <= jokers
