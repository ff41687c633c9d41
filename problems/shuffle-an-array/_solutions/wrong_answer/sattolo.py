# Mistake: Never swaps a place with itself, because randrange leaves out its end.
# 错误：randrange 不包含终点，所以任何位置都不会与自己交换。
class Solution:
    def __init__(self, nums: List[int]) -> None:
        self.nums = nums

    def reset(self) -> List[int]:
        return self.nums

    def shuffle(self) -> List[int]:
        deck = self.nums[:]
        for i in range(len(deck) - 1, 0, -1):
            j = random.randrange(i)
            deck[i], deck[j] = deck[j], deck[i]
        return deck
