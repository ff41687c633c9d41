// Take one digit at a time, with its candidate cells as a set of 81 bits.
class Solution {
    static int boxOf(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

public:
    vector<vector<int>> pointingPlacements(string board) {
        using Cells = bitset<81>;
        Cells lines[18], boxes[9], empty;
        for (int cell = 0; cell < 81; cell++) {
            lines[cell / 9][cell] = lines[9 + cell % 9][cell] = boxes[boxOf(cell)][cell] = true;
            empty[cell] = board[cell] == '.';
        }

        vector<vector<int>> found;
        for (int digit = 1; digit <= 9; digit++) {
            Cells before = empty;
            for (int cell = 0; cell < 81; cell++) {
                if (board[cell] == '0' + digit) before &= ~(lines[cell / 9] | lines[9 + cell % 9] | boxes[boxOf(cell)]);
            }

            Cells after = before;
            for (const Cells& box : boxes) {
                Cells spots = before & box;
                for (const Cells& line : lines) {
                    if (spots.count() > 1 && (spots & ~line).none()) after &= ~(line & ~box);
                }
            }

            for (int cell = 0; cell < 81; cell++) {
                const Cells& box = boxes[boxOf(cell)];
                if (after[cell] && (after & box).count() == 1 && (before & box).count() > 1) {
                    found.push_back({cell / 9, cell % 9, digit});
                }
            }
        }
        ranges::sort(found);
        return found;
    }
};
