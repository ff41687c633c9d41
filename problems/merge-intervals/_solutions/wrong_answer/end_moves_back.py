# Mistake: Takes the later interval's end, even if it lies inside the earlier one.
# 错误：直接取后一个区间的终点，即使它落在前一个区间之内。
class Solution:
    def merge(self, intervals: List[List[int]]) -> List[List[int]]:
        merged = []
        for start, end in sorted(intervals):
            if merged and start <= merged[-1][1]:
                start = merged.pop()[0]
            merged.append([start, end])
        return merged
