# Keep the ranks as bits, and shift the lowest down to bit zero.
class Solution:
    def IsContinuous(self, numbers: List[int]) -> bool:
        seen = 0
        for rank in numbers:
            if rank == 0:
                continue
            if seen >> rank & 1:
                return False
            seen |= 1 << rank
        return seen // (seen & -seen) < 32
