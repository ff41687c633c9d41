// Keep the cells of each digit as bits, and let each grade go on from a smaller set of techniques.
class Solution {
    using Cells = bitset<81>;
    using Spots = array<Cells, 9>;
    enum { Exclusion = 1, Naked = 2, Pairs = 4 };
    array<Cells, 18> lines;
    array<Cells, 9> boxes;

    static int boxOf(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

    void place(Spots& spots, Cells& own, int cell) {
        for (Cells& cells : spots) cells.reset(cell);
        own &= ~(lines[cell / 9] | lines[9 + cell % 9] | boxes[boxOf(cell)]);
    }

    void singles(Spots& spots, span<const Cells> units) {
        for (Cells& own : spots) {
            for (const Cells& unit : units) {
                Cells cells = own & unit;
                if (cells.count() != 1) continue;
                int cell = 0;
                while (!cells[cell]) cell++;
                place(spots, own, cell);
            }
        }
    }

    void pointing(Spots& spots) {
        for (Cells& own : spots) {
            for (const Cells& box : boxes) {
                Cells cells = own & box;
                if (cells.count() < 2) continue;
                for (const Cells& line : lines) {
                    if ((cells & ~line).none()) own &= ~(line & ~box);
                }
            }
        }
    }

    void nakedSingles(Spots& spots) {
        for (int cell = 0; cell < 81; cell++) {
            auto fits = [cell](const Cells& cells) { return cells[cell]; };
            if (ranges::count_if(spots, fits) == 1) place(spots, *ranges::find_if(spots, fits), cell);
        }
    }

    void pairs(Spots& spots) {
        for (const Cells& box : boxes) {
            for (int a = 0; a < 9; a++) {
                Cells cells = spots[a] & box;
                if (cells.count() != 2) continue;
                for (int b = 0; b < a; b++) {
                    if ((spots[b] & box) != cells) continue;
                    for (int other = 0; other < 9; other++) {
                        if (other != a && other != b) spots[other] &= ~cells;
                    }
                }
            }
        }
    }

    Spots exhaust(Spots spots, int techniques) {
        for (Spots before; before != spots;) {
            before = spots;
            singles(spots, boxes);
            if (techniques & Exclusion) {
                singles(spots, lines);
                pointing(spots);
            }
            if (techniques & Naked) nakedSingles(spots);
            if (techniques & Pairs) pairs(spots);
        }
        return spots;
    }

public:
    int gradeSudoku(string board) {
        for (int cell = 0; cell < 81; cell++) {
            lines[cell / 9][cell] = lines[9 + cell % 9][cell] = boxes[boxOf(cell)][cell] = true;
        }
        Spots after[6];
        after[0].fill(~Cells());
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell] != '.') place(after[0], after[0][board[cell] - '1'], cell);
        }

        after[1] = exhaust(after[0], 0);
        after[2] = exhaust(after[1], Exclusion);
        after[3] = exhaust(after[2], Exclusion | Naked);
        after[4] = exhaust(after[2], Exclusion | Pairs);
        after[5] = exhaust(after[3], Exclusion | Naked | Pairs);
        // An empty cell always keeps its true digit, so the board is full when no candidate is left.
        for (int grade = 1; grade <= 5; grade++) {
            if (after[grade] == Spots()) return grade;
        }
        return 0;
    }
};
