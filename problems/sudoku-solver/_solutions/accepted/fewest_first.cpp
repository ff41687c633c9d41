// Always branch on the cell with the fewest candidates, kept as bit masks.
class Solution {
    unsigned rows[9] = {}, columns[9] = {}, boxes[9] = {};

    void toggle(int r, int c, int digit) {
        rows[r] ^= 1 << digit;
        columns[c] ^= 1 << digit;
        boxes[r / 3 * 3 + c / 3] ^= 1 << digit;
    }

    unsigned candidates(int r, int c) { return 0b1111111110 & ~(rows[r] | columns[c] | boxes[r / 3 * 3 + c / 3]); }

    bool fill(vector<vector<char>>& board) {
        int best = -1, fewest = 10;
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell / 9][cell % 9] != '.') continue;
            int count = popcount(candidates(cell / 9, cell % 9));
            if (count < fewest) {
                best = cell;
                fewest = count;
            }
        }
        if (best < 0) return true;

        int r = best / 9, c = best % 9;
        for (unsigned rest = candidates(r, c); rest; rest &= rest - 1) {
            int digit = countr_zero(rest);
            board[r][c] = '0' + digit;
            toggle(r, c, digit);
            if (fill(board)) return true;
            toggle(r, c, digit);
        }
        board[r][c] = '.';
        return false;
    }

public:
    void solveSudoku(vector<vector<char>>& board) {
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (board[r][c] != '.') toggle(r, c, board[r][c] - '0');
            }
        }
        fill(board);
    }
};
