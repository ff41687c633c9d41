# Draw the values one by one from a copy.
class Solution:
    def __init__(self, nums: List[int]) -> None:
        self.original = nums

    def reset(self) -> List[int]:
        return self.original.copy()

    def shuffle(self) -> List[int]:
        hat, drawn = self.original.copy(), []
        while hat:
            drawn.append(hat.pop(random.randrange(len(hat))))
        return drawn
