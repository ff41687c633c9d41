# Mistake: Leaves the last value out of a sorted right half.
# 错误：右半部分有序时，漏掉了最后一个值。
class Solution:
    def search(self, nums: List[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            mid = (low + high) // 2
            if nums[mid] == target:
                return mid
            if nums[low] <= nums[mid]:
                go_left = nums[low] <= target < nums[mid]
            else:
                go_left = not nums[mid] < target < nums[high]
            low, high = (low, mid - 1) if go_left else (mid + 1, high)
        return -1
