# Improve the arrival times along every link until nothing changes.
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        arrival = [math.inf] * (n + 1)
        arrival[k] = 0
        improved = True
        while improved:
            improved = False
            for source, target, delay in times:
                if arrival[source] + delay < arrival[target]:
                    arrival[target] = arrival[source] + delay
                    improved = True
        last = max(arrival[1:])
        return last if last < math.inf else -1
