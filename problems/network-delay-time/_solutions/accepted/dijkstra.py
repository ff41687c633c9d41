# Deliver the signals in order of time; the first to reach a node settles it.
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))

        reached = set()
        on_the_way = [(0, k)]
        while on_the_way:
            now, node = heappop(on_the_way)
            if node in reached:
                continue
            reached.add(node)
            if len(reached) == n:
                return now
            for target, delay in links[node]:
                heappush(on_the_way, (now + delay, target))
        return -1
