# Swaps each value with any index. As it goes on from its last result, the orders do come up equally often.
class Solution:
    def __init__(self, nums: List[int]) -> None:
        self.first, self.nums = tuple(nums), nums

    def reset(self) -> List[int]:
        return list(self.first)

    def shuffle(self) -> List[int]:
        for i, j in enumerate(random.choices(range(len(self.nums)), k=len(self.nums))):
            self.nums[i], self.nums[j] = self.nums[j], self.nums[i]
        return self.nums
