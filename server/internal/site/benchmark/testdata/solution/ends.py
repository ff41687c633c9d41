class Solution:
    def ends(self, numbers: List[int]) -> int:
        return numbers[0] + numbers[-1]
