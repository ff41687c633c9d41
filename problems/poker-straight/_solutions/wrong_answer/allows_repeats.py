# Checks the span, but not that the ranks differ.
class Solution:
    def IsContinuous(self, numbers: List[int]) -> bool:
        ranks = [rank for rank in numbers if rank != 0]
        return max(ranks) - min(ranks) < 5
