# Going backwards, remember the nearest day of each temperature.
class Solution:
    def dailyTemperatures(self, temperatures: List[int]) -> List[int]:
        never = len(temperatures)
        nearest = [never] * 102  # One spare entry, so that something lies above 100.
        waits = [0] * len(temperatures)
        for today in reversed(range(len(temperatures))):
            warmer = min(nearest[temperatures[today] + 1 :])
            if warmer != never:
                waits[today] = warmer - today
            nearest[temperatures[today]] = today
        return waits
