# Mistake: Checks the span, but not that the ranks differ.
# 错误：检查了跨度，却没有检查点数是否互不相同。
class Solution:
    def IsContinuous(self, numbers: List[int]) -> bool:
        ranks = [rank for rank in numbers if rank != 0]
        return max(ranks) - min(ranks) < 5
