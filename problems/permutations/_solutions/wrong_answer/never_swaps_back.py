# Mistake: Leaves the array as the deeper calls left it.
# 错误：回溯时没有恢复数组，保留了深层调用留下的状态。
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        def fill(place):
            if place == len(nums):
                yield nums[:]
            for i in range(place, len(nums)):
                nums[place], nums[i] = nums[i], nums[place]
                yield from fill(place + 1)

        return list(fill(0))
