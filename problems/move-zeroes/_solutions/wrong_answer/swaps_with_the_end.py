# Swaps zeros with elements from the end, which spoils the order.
class Solution:
    def moveZeroes(self, nums: List[int]) -> None:
        left, right = 0, len(nums) - 1
        while left < right:
            if nums[left] == 0:
                nums[left], nums[right] = nums[right], 0
                right -= 1
            else:
                left += 1
