# Mistake: Has thirteen slots for ranks that go up to thirteen.
# 错误：只开了 13 个位置，而点数最大就是 13。
class Solution:
    def IsContinuous(self, numbers: List[int]) -> bool:
        seen = [False] * 13
        ranks = [rank for rank in numbers if rank != 0]
        for rank in ranks:
            if seen[rank]:
                return False
            seen[rank] = True
        return max(ranks) - min(ranks) < 5
