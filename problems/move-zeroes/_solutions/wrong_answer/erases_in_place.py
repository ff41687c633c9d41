# Mistake: Writes a zero behind each element that it moves, even one that stays where it is.
# 错误：每移动一个元素就在原位写 0，即使它留在原地。
class Solution:
    def moveZeroes(self, nums: List[int]) -> None:
        write = 0
        for read, x in enumerate(nums):
            if x != 0:
                nums[write] = x
                nums[read] = 0
                write += 1
