# Mistake: Deletes zeros during the loop, and so skips the element after each.
# 错误：在循环中删除 0，于是跳过了每个 0 之后的元素。
class Solution:
    def moveZeroes(self, nums: List[int]) -> None:
        for i in range(len(nums)):
            if nums[i] == 0:
                nums.append(nums.pop(i))
