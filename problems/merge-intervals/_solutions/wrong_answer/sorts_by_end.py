# Mistake: Sorts by end, so a long interval swallows only the last of those inside it.
# 错误：按终点排序，于是长区间只合并了它所包含的最后一个区间。
class Solution:
    def merge(self, intervals: List[List[int]]) -> List[List[int]]:
        merged = []
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if merged and start <= merged[-1][1]:
                start = min(start, merged.pop()[0])
            merged.append([start, end])
        return merged
