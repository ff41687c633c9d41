# Find where the second run starts, then search the run that can hold the target.
class Solution:
    def search(self, nums: List[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] > nums[-1]:
                low = mid + 1
            else:
                high = mid

        start, end = (0, low) if target > nums[-1] else (low, len(nums))
        index = bisect_left(nums, target, start, end)
        return index if index < end and nums[index] == target else -1
