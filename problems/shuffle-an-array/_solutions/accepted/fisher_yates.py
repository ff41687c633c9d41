# Swap into each place a random one of the values from that place onward.
class Solution:
    def __init__(self, nums: List[int]) -> None:
        self.original = nums
        self.current = nums.copy()

    def reset(self) -> List[int]:
        self.current = self.original.copy()
        return self.current

    def shuffle(self) -> List[int]:
        nums = self.current
        for i in range(len(nums) - 1):
            j = random.randrange(i, len(nums))
            nums[i], nums[j] = nums[j], nums[i]
        return nums
