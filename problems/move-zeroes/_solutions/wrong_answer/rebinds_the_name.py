# Mistake: Builds a new list, and leaves the caller's as it was.
# 错误：构造了新的列表，调用者的列表没有改变。
class Solution:
    def moveZeroes(self, nums: List[int]) -> None:
        nums = [x for x in nums if x != 0] + [0] * nums.count(0)
