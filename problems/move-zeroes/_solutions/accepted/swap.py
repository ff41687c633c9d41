# Swap each nonzero element with the first zero before it.
class Solution:
    def moveZeroes(self, nums: List[int]) -> None:
        write = 0  # nums[write:read] are all zeros.
        for read in range(len(nums)):
            if nums[read] != 0:
                nums[write], nums[read] = nums[read], nums[write]
                write += 1
