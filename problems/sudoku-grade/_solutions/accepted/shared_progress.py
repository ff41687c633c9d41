# Keep the cells of each digit as bits, and let each grade go on from a smaller set of techniques.
ROWS = [0b111111111 << 9 * r for r in range(9)]
COLUMNS = [sum(1 << 9 * r + c for r in range(9)) for c in range(9)]
BOXES = [sum(ROWS[r : r + 3]) & sum(COLUMNS[c : c + 3]) for r in (0, 3, 6) for c in (0, 3, 6)]
LINES = ROWS + COLUMNS
SEEN = [ROWS[cell // 9] | COLUMNS[cell % 9] | BOXES[cell // 27 * 3 + cell % 9 // 3] for cell in range(81)]
CROSSINGS = [(box, line) for box in BOXES for line in LINES if box & line]


def place(spots: list[int], digit: int, bit: int) -> None:
    spots[:] = [cells & ~bit for cells in spots]
    spots[digit] &= ~SEEN[bit.bit_length() - 1]


def singles(spots: list[int], units: list[int] = BOXES) -> None:
    for digit, unit in product(range(9), units):
        if (spots[digit] & unit).bit_count() == 1:
            place(spots, digit, spots[digit] & unit)


def exclusion(spots: list[int]) -> None:
    singles(spots, BOXES + LINES)
    for digit, (box, line) in product(range(9), CROSSINGS):
        cells = spots[digit] & box
        if cells.bit_count() > 1 and not cells & ~line:
            spots[digit] &= ~(line & ~box)


def naked_singles(spots: list[int]) -> None:
    once = twice = 0
    for cells in spots:
        twice |= once & cells
        once |= cells
    for digit in range(9):
        while alone := spots[digit] & ~twice:
            place(spots, digit, alone & -alone)


def pairs(spots: list[int]) -> None:
    for box in BOXES:
        inside = [cells & box for cells in spots]
        for pair in inside:
            if pair.bit_count() == 2 and inside.count(pair) == 2:
                spots[:] = [cells if cells & box == pair else cells & ~pair for cells in spots]


def exhaust(spots: list[int], *techniques: Callable[[list[int]], None]) -> list[int]:
    while True:
        after = spots.copy()
        for technique in techniques:
            technique(after)
        if after == spots:
            return spots
        spots = after


class Solution:
    def gradeSudoku(self, board: str) -> int:
        start = [(1 << 81) - 1] * 9
        for cell, char in enumerate(board):
            if char != ".":
                place(start, int(char) - 1, 1 << cell)

        first = exhaust(start, singles)
        second = exhaust(first, exclusion)
        third = exhaust(second, exclusion, naked_singles)
        fourth = exhaust(second, exclusion, pairs)
        fifth = exhaust(third, exclusion, naked_singles, pairs)
        # An empty cell always keeps its true digit, so the board is full when no candidate is left.
        for grade, spots in enumerate([first, second, third, fourth, fifth], 1):
            if not any(spots):
                return grade
        return 0
