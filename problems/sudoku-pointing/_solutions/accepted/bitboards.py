# Take one digit at a time, with its candidate cells as the bits of one integer.
ROWS = [0b111111111 << 9 * r for r in range(9)]
COLUMNS = [sum(1 << 9 * r + c for r in range(9)) for c in range(9)]
BOXES = [sum(ROWS[r : r + 3]) & sum(COLUMNS[c : c + 3]) for r in (0, 3, 6) for c in (0, 3, 6)]


class Solution:
    def pointingPlacements(self, board: str) -> List[List[int]]:
        empty = sum(1 << cell for cell, char in enumerate(board) if char == ".")
        found = []
        for digit in "123456789":
            placed = sum(1 << cell for cell, char in enumerate(board) if char == digit)
            before = empty
            for unit in ROWS + COLUMNS + BOXES:
                if unit & placed:
                    before &= ~unit

            after = before
            for box, line in product(BOXES, ROWS + COLUMNS):
                spots = before & box
                if spots.bit_count() > 1 and not spots & ~line:
                    after &= ~(line & ~box)

            for box in BOXES:
                if (after & box).bit_count() == 1 and (before & box).bit_count() > 1:
                    cell = (after & box).bit_length() - 1
                    found.append([cell // 9, cell % 9, int(digit)])
        return sorted(found)
