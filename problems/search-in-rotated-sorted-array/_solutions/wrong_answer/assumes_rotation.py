# Seeks the first value below nums[0], which an unrotated array does not have.
class Solution:
    def search(self, nums: List[int], target: int) -> int:
        start = bisect_left(nums, True, hi=len(nums) - 1, key=lambda x: x < nums[0])
        low, high = (0, start) if target >= nums[0] else (start, len(nums))
        index = bisect_left(nums, target, low, high)
        return index if index < high and nums[index] == target else -1
