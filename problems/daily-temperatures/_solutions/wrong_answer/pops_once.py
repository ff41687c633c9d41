# Mistake: Settles one waiting day at most, with an if in place of a while.
# 错误：该用 while 的地方用了 if，每次最多只处理一个在等待的日子。
class Solution:
    def dailyTemperatures(self, temperatures: List[int]) -> List[int]:
        waits, waiting = [0] * len(temperatures), []
        for today, temperature in enumerate(temperatures):
            if waiting and temperatures[waiting[-1]] < temperature:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
