# Mistake: Takes pointing and pairs for useless, since they place nothing.
# 错误：因为区块和数对不会填入数字，就认为它们没有用。
class Solution:
    def gradeSudoku(self, board: str) -> int:
        def groups(i: int, digit: str) -> list:
            return [("box", i // 27, i % 9 // 3, digit), ("row", i // 9, digit), ("column", i % 9, digit), i]

        placed = {group for i, digit in enumerate(board) if digit != "." for group in groups(i, digit)}
        for grade, kinds in (1, 1), (2, 3), (3, 4):
            while True:
                free = [own for own in starmap(groups, product(range(81), "123456789")) if placed.isdisjoint(own)]
                counts = Counter(chain(*free))
                forced = [own for own in free if any(counts[group] == 1 for group in own[:kinds])]
                if not forced:
                    break
                placed.update(*forced)
            if not free:
                return grade
        return 0
