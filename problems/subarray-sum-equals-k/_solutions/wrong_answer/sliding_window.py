# Mistake: Shrinks a window while its sum is too large, as if every value were positive.
# 错误：和太大时就收缩窗口，好像所有的值都是正数一样。
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        count = total = left = 0
        for right, x in enumerate(nums):
            total += x
            while total > k and left < right:
                total -= nums[left]
                left += 1
            count += total == k
        return count
