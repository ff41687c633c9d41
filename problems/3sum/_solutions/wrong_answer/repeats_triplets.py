# Mistake: Skips repeats of the first value, but not of the second.
# 错误：跳过了第一个数的重复，却没有跳过第二个数的重复。
class Solution:
    def threeSum(self, nums: List[int]) -> List[List[int]]:
        nums.sort()
        triplets = []
        for i, first in enumerate(nums):
            if i and first == nums[i - 1]:
                continue
            left, right = i + 1, len(nums) - 1
            while left < right:
                total = first + nums[left] + nums[right]
                if total == 0:
                    triplets.append([first, nums[left], nums[right]])
                left, right = left + (total <= 0), right - (total >= 0)
        return triplets
