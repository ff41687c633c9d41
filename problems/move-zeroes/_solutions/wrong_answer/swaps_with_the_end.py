# Mistake: Swaps zeros with elements from the end, which spoils the order.
# 错误：把 0 与末尾的元素交换，打乱了原有顺序。
class Solution:
    def moveZeroes(self, nums: List[int]) -> None:
        left, right = 0, len(nums) - 1
        while left < right:
            if nums[left] == 0:
                nums[left], nums[right] = nums[right], 0
                right -= 1
            else:
                left += 1
