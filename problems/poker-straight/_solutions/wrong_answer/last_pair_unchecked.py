# Mistake: Stops looking for repeats one card early.
# 错误：检查重复时少看了最后一张牌。
class Solution:
    def IsContinuous(self, numbers: List[int]) -> bool:
        numbers.sort()
        jokers = numbers.count(0)
        for i in range(jokers, 3):
            if numbers[i] == numbers[i + 1]:
                return False
        return numbers[4] - numbers[jokers] < 5
