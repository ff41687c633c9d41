# Mistake: Also looks for pairs in rows and columns.
# 错误：还在行和列中寻找了数对。
ROWS = [set(range(9 * r, 9 * r + 9)) for r in range(9)]
COLUMNS = [set(range(c, 81, 9)) for c in range(9)]
BOXES = [{cell for cell in range(81) if cell // 27 * 3 + cell % 9 // 3 == b} for b in range(9)]
LINES = ROWS + COLUMNS
SEEN = [set().union(*(unit for unit in LINES + BOXES if cell in unit)) for cell in range(81)]


class Grid:
    def __init__(self, board: str) -> None:
        self.empty = set(range(81))
        self.spots = [set(range(81)) for _ in range(9)]
        for cell, char in enumerate(board):
            if char != ".":
                self.place(cell, self.spots[int(char) - 1])

    def place(self, cell: int, own: set[int]) -> None:
        self.empty.discard(cell)
        own -= SEEN[cell]
        for spots in self.spots:
            spots.discard(cell)

    def singles(self, units: list[set[int]]) -> None:
        for spots, unit in product(self.spots, units):
            if len(cells := spots & unit) == 1:
                self.place(cells.pop(), spots)

    def box_singles(self) -> None:
        self.singles(BOXES)

    def line_singles(self) -> None:
        self.singles(LINES)

    def naked_singles(self) -> None:
        for cell in list(self.empty):
            if len(digits := [spots for spots in self.spots if cell in spots]) == 1:
                self.place(cell, digits[0])

    def pointing(self) -> None:
        for spots, box in product(self.spots, BOXES):
            if len(cells := spots & box) in (2, 3):
                for line in LINES:
                    if cells <= line:
                        spots -= line - box

    def pairs(self) -> None:
        for box in BOXES + LINES:
            inside = [spots & box for spots in self.spots]
            for cells in inside:
                if len(cells) == 2 and inside.count(cells) == 2:
                    for spots, own in zip(self.spots, inside, strict=True):
                        if own != cells:
                            spots -= cells

    def yields_to(self, techniques: list[Callable[["Grid"], None]]) -> bool:
        before = None
        while before != (now := sum(map(len, self.spots))):
            before = now
            for technique in techniques:
                technique(self)
        return not self.empty


class Solution:
    def gradeSudoku(self, board: str) -> int:
        exclusion = [Grid.box_singles, Grid.line_singles, Grid.pointing]
        toolkits = [
            [Grid.box_singles],
            exclusion,
            [*exclusion, Grid.naked_singles],
            [*exclusion, Grid.pairs],
            [*exclusion, Grid.naked_singles, Grid.pairs],
        ]
        for grade, techniques in enumerate(toolkits, 1):
            if Grid(board).yields_to(techniques):
                return grade
        return 0
