# Reflects in the wrong order, which turns the other way.
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        matrix[:] = [list(column) for column in zip(*(row[::-1] for row in matrix), strict=True)]
