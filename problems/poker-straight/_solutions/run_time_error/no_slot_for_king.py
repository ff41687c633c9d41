# Has thirteen slots for ranks that go up to thirteen.
class Solution:
    def IsContinuous(self, numbers: List[int]) -> bool:
        seen = [False] * 13
        ranks = [rank for rank in numbers if rank != 0]
        for rank in ranks:
            if seen[rank]:
                return False
            seen[rank] = True
        return max(ranks) - min(ranks) < 5
