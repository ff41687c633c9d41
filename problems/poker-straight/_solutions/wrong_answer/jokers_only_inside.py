# Mistake: Spends every joker on a gap, though one may also extend an end.
# 错误：要求每张王都用来补空缺，但王也可以接在两端。
class Solution:
    def IsContinuous(self, numbers: List[int]) -> bool:
        ranks = [rank for rank in numbers if rank != 0]
        return len(set(ranks)) == len(ranks) and max(ranks) - min(ranks) == 4
