# Mistake: Lets the signal cross a link in either direction.
# 错误：让信号可以沿两个方向通过一条边。
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        arrival = defaultdict(lambda: inf, {k: 0})
        for _ in range(n):
            for u, v, w in times:
                arrival[v] = min(arrival[v], arrival[u] + w)
                arrival[u] = min(arrival[u], arrival[v] + w)
        last = max(arrival[node] for node in range(1, n + 1))
        return -1 if last == inf else last
