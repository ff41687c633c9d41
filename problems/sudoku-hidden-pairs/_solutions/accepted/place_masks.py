# In each box, keep the places of each digit as nine bits: a pair is two equal masks.
class Solution:
    def pairPlacements(self, board: str) -> List[List[int]]:
        rows, columns, boxes = [0] * 9, [0] * 9, [0] * 9
        for cell, char in enumerate(board):
            if char != ".":
                r, c = divmod(cell, 9)
                rows[r] |= 1 << int(char)
                columns[c] |= 1 << int(char)
                boxes[r // 3 * 3 + c // 3] |= 1 << int(char)

        found = []
        for box in range(9):
            cells = [(box // 3 * 3 + i // 3, box % 3 * 3 + i % 3) for i in range(9)]
            places = [0] * 10
            for (i, (r, c)), digit in product(enumerate(cells), range(1, 10)):
                if board[9 * r + c] == "." and not (rows[r] | columns[c] | boxes[box]) >> digit & 1:
                    places[digit] |= 1 << i

            reserved = 0
            for mask in places:
                if mask.bit_count() == 2 and places.count(mask) == 2:
                    reserved |= mask

            # A pair's own digits have nothing left here, so they are never reported.
            for digit, mask in enumerate(places):
                rest = mask & ~reserved
                if rest != mask and rest.bit_count() == 1:
                    found.append([*cells[rest.bit_length() - 1], digit])
        return sorted(found)
