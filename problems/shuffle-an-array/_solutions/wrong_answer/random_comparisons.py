# Mistake: Sorts with a comparison that tosses a coin.
# 错误：用随机给出结果的比较函数来排序。
class Solution:
    def __init__(self, nums: List[int]) -> None:
        self.values = nums

    def reset(self) -> List[int]:
        return self.values

    def shuffle(self) -> List[int]:
        return sorted(self.values, key=cmp_to_key(lambda a, b: random.random() - 0.5))
