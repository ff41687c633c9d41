# Takes the later interval's end, even if it lies inside the earlier one.
class Solution:
    def merge(self, intervals: List[List[int]]) -> List[List[int]]:
        merged = []
        for start, end in sorted(intervals):
            if merged and start <= merged[-1][1]:
                start = merged.pop()[0]
            merged.append([start, end])
        return merged
