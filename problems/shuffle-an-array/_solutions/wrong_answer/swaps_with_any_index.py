# Mistake: Swaps each value with any index. As it goes on from its last result, the orders do come up equally often.
# 错误：把每个值与任意下标交换。由于每次都在上一次的结果上继续，各种排列的频率倒是相同的。
class Solution:
    def __init__(self, nums: List[int]) -> None:
        self.first, self.nums = tuple(nums), nums

    def reset(self) -> List[int]:
        return list(self.first)

    def shuffle(self) -> List[int]:
        for i, j in enumerate(random.choices(range(len(self.nums)), k=len(self.nums))):
            self.nums[i], self.nums[j] = self.nums[j], self.nums[i]
        return self.nums
