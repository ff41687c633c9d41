# Settles one waiting day at most, with an if in place of a while.
class Solution:
    def dailyTemperatures(self, temperatures: List[int]) -> List[int]:
        waits, waiting = [0] * len(temperatures), []
        for today, temperature in enumerate(temperatures):
            if waiting and temperatures[waiting[-1]] < temperature:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
