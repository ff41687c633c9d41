# Mistake: Allows a span of six ranks.
# 错误：允许了六个点数的跨度。
class Solution:
    def IsContinuous(self, numbers: List[int]) -> bool:
        ranks = [rank for rank in numbers if rank != 0]
        return len(set(ranks)) == len(ranks) and max(ranks) - min(ranks) <= 5
