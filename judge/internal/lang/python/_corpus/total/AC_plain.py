class Solution:
    def total(self, numbers: List[int]) -> int:
        # The literal keeps its no-break space.
        return sum(numbers) + ord(" ") - 160
