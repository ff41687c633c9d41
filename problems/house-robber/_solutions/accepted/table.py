# most[i] is the best that the first i houses can give.
class Solution:
    def rob(self, nums: List[int]) -> int:
        most = [0, nums[0]]
        for coins in nums[1:]:
            most.append(max(most[-1], most[-2] + coins))
        return most[-1]
