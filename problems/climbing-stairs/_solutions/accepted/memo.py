# The last move came from one or two stairs below; remember each count.
class Solution:
    def climbStairs(self, n: int) -> int:
        @cache
        def ways(stair: int) -> int:
            if stair <= 1:
                return 1
            return ways(stair - 1) + ways(stair - 2)

        return ways(n)
