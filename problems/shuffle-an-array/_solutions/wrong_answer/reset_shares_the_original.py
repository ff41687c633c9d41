# Mistake: Copies in the constructor but not in reset, so the next shuffle spoils the original.
# 错误：构造函数中复制了数组，reset 中却没有，于是下一次打乱破坏了原数组。
class Solution:
    def __init__(self, nums: List[int]) -> None:
        self.saved, self.working = nums[:], nums

    def reset(self) -> List[int]:
        self.working = self.saved
        return self.working

    def shuffle(self) -> List[int]:
        random.shuffle(self.working)
        return self.working
