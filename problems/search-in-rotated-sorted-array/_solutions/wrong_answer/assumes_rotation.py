# Mistake: Seeks the first value below nums[0], which an unrotated array does not have.
# 错误：寻找第一个小于 nums[0] 的值，但没有旋转的数组里并不存在。
class Solution:
    def search(self, nums: List[int], target: int) -> int:
        start = bisect_left(nums, True, hi=len(nums) - 1, key=lambda x: x < nums[0])
        low, high = (0, start) if target >= nums[0] else (start, len(nums))
        index = bisect_left(nums, target, low, high)
        return index if index < high and nums[index] == target else -1
