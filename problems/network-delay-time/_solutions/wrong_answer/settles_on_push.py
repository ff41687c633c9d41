# Mistake: Fixes a node's time when it is first pushed, although a quicker way may turn up.
# 错误：节点第一次入队时就定下了它的时间，但之后可能出现更快的路径。
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        arrival, heap = {k: 0}, [(0, k)]
        while heap:
            now, node = heappop(heap)
            for u, v, w in times:
                if u == node and v not in arrival:
                    arrival[v] = now + w
                    heappush(heap, (now + w, v))
        return max(arrival.values()) if len(arrival) == n else -1
