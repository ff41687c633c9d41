# Mistake: Runs n - 2 rounds of Bellman-Ford, or one for the smallest networks.
# 错误：Bellman-Ford 只做了 n - 2 轮，最小的网络只做一轮。
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        arrival = {k: 0}
        for _ in range(max(1, n - 2)):
            for u, v, w in times:
                if u in arrival:
                    arrival[v] = min(arrival.get(v, inf), arrival[u] + w)
        return max(arrival.values()) if len(arrival) == n else -1
