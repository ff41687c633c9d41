# Copies in the constructor but not in reset, so the next shuffle spoils the original.
class Solution:
    def __init__(self, nums: List[int]) -> None:
        self.saved, self.working = nums[:], nums

    def reset(self) -> List[int]:
        self.working = self.saved
        return self.working

    def shuffle(self) -> List[int]:
        random.shuffle(self.working)
        return self.working
