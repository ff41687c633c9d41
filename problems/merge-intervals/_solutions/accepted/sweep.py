# A merged interval lasts for as long as any interval is open.
class Solution:
    def merge(self, intervals: List[List[int]]) -> List[List[int]]:
        opens, closes = 0, 1  # At one coordinate, openings sort first.
        events = [(start, opens) for start, _ in intervals] + [(end, closes) for _, end in intervals]
        merged = []
        depth = first = 0
        for at, kind in sorted(events):
            if depth == 0:
                first = at
            depth += 1 if kind == opens else -1
            if depth == 0:
                merged.append([first, at])
        return merged
