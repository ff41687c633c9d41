# Without the jokers, the ranks must differ and span fewer than five.
class Solution:
    def IsContinuous(self, numbers: List[int]) -> bool:
        ranks = [rank for rank in numbers if rank != 0]
        return len(set(ranks)) == len(ranks) and max(ranks) - min(ranks) < 5
