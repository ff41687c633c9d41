# Sorts with a comparison that tosses a coin.
class Solution:
    def __init__(self, nums: List[int]) -> None:
        self.values = nums

    def reset(self) -> List[int]:
        return self.values

    def shuffle(self) -> List[int]:
        return sorted(self.values, key=cmp_to_key(lambda a, b: random.random() - 0.5))
