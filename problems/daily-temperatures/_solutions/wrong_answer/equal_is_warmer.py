# Mistake: Lets an equal temperature end the wait.
# 错误：温度相等也被当成了升温。
class Solution:
    def dailyTemperatures(self, temperatures: List[int]) -> List[int]:
        waits, waiting = [0] * len(temperatures), []
        for today, temperature in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] <= temperature:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
