# Mistake: Leaves 100 out of the warmer temperatures.
# 错误：更高的温度中漏掉了 100。
class Solution:
    def dailyTemperatures(self, temperatures: List[int]) -> List[int]:
        nearest, waits = {}, [0] * len(temperatures)
        for today in reversed(range(len(temperatures))):
            warmer = [nearest[t] for t in range(temperatures[today] + 1, 100) if t in nearest]
            waits[today] = min(warmer, default=today) - today
            nearest[temperatures[today]] = today
        return waits
