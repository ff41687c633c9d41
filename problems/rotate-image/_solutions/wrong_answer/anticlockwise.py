# Mistake: Reflects in the wrong order, which turns the other way.
# 错误：两次翻转的顺序反了，结果转向了另一个方向。
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        matrix[:] = [list(column) for column in zip(*(row[::-1] for row in matrix), strict=True)]
