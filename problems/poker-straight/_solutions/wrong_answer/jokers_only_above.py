# Mistake: Starts the straight at the lowest card, so it may run past the king.
# 错误：让顺子从最小的牌开始，于是可能超过 K。
class Solution:
    def IsContinuous(self, numbers: List[int]) -> bool:
        ranks = [rank for rank in numbers if rank != 0]
        top = min(ranks) + 4
        return len(set(ranks)) == len(ranks) and max(ranks) <= top <= 13
