# Writes a zero behind each element that it moves, even one that stays where it is.
class Solution:
    def moveZeroes(self, nums: List[int]) -> None:
        write = 0
        for read, x in enumerate(nums):
            if x != 0:
                nums[write] = x
                nums[read] = 0
                write += 1
