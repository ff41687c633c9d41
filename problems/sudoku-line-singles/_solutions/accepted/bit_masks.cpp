// Find the digits that occur once among the candidate masks of a line.
class Solution {
public:
    vector<vector<int>> lineSingles(string board) {
        int rows[9] = {}, columns[9] = {}, boxes[9] = {};
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell] == '.') continue;
            int r = cell / 9, c = cell % 9, bit = 1 << (board[cell] - '0');
            rows[r] |= bit;
            columns[c] |= bit;
            boxes[r / 3 * 3 + c / 3] |= bit;
        }

        // Rows are lines 0 to 8, and columns 9 to 17.
        int masks[81] = {}, once[18] = {}, twice[18] = {};
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell] != '.') continue;
            int r = cell / 9, c = cell % 9, box = r / 3 * 3 + c / 3;
            masks[cell] = 0b1111111110 & ~(rows[r] | columns[c] | boxes[box]);
            for (int line : {r, 9 + c}) {
                twice[line] |= once[line] & masks[cell];
                once[line] |= masks[cell];
            }
        }

        vector<vector<int>> found;
        for (int cell = 0; cell < 81; cell++) {
            int r = cell / 9, c = cell % 9;
            unsigned alone = masks[cell] & ~(twice[r] & twice[9 + c]);
            if (alone) found.push_back({r, c, countr_zero(alone)});
        }
        return found;
    }
};
