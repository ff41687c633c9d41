import os
seen = 0


class Solution:
    calls = []

    def total(self, numbers, kept=[]):
        global seen
        seen += sum(numbers)
        self.calls.append(1)
        kept.append(1)
        math.calls = getattr(math, "calls", 0) + 1
        stale = os.path.exists("note")
        open("note", "w").close()
        return seen * len(self.calls) * len(kept) * math.calls + stale
