// Keep the digits of each unit as bits, and look for masks with one bit.
class Solution {
public:
    vector<vector<int>> nakedSingles(string board) {
        int rows[9] = {}, columns[9] = {}, boxes[9] = {};
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell] == '.') continue;
            int r = cell / 9, c = cell % 9, bit = 1 << (board[cell] - '0');
            rows[r] |= bit;
            columns[c] |= bit;
            boxes[r / 3 * 3 + c / 3] |= bit;
        }

        vector<vector<int>> found;
        for (int cell = 0; cell < 81; cell++) {
            int r = cell / 9, c = cell % 9;
            unsigned mask = 0b1111111110 & ~(rows[r] | columns[c] | boxes[r / 3 * 3 + c / 3]);
            if (board[cell] == '.' && has_single_bit(mask)) found.push_back({r, c, countr_zero(mask)});
        }
        return found;
    }
};
