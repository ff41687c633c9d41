# Mistake: Fills a matrix with zeros for missing links, and so loses those with no delay.
# 错误：邻接矩阵中用 0 表示没有边，于是丢掉了延迟为 0 的边。
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        delay = [[0] * (n + 1) for _ in range(n + 1)]
        for u, v, w in times:
            delay[u][v] = w
        waiting = {node: 0 if node == k else inf for node in range(1, n + 1)}
        while waiting:
            node = min(waiting, key=waiting.get)
            now = waiting.pop(node)
            for other in waiting:
                if delay[node][other]:
                    waiting[other] = min(waiting[other], now + delay[node][other])
        return now if now < inf else -1
