// Three masks hold the attacked squares of the current row; the diagonals shift on the way down.
class Solution {
    vector<vector<string>> boards;
    vector<string> board;

    void place(size_t row, unsigned columns, unsigned falling, unsigned rising) {
        if (row == board.size()) {
            boards.push_back(board);
            return;
        }
        unsigned wholeRow = (1u << board.size()) - 1;
        for (unsigned free = wholeRow & ~(columns | falling | rising); free; free &= free - 1) {
            unsigned bit = free & -free;
            int column = countr_zero(bit);
            board[row][column] = 'Q';
            place(row + 1, columns | bit, (falling | bit) << 1, (rising | bit) >> 1);
            board[row][column] = '.';
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        boards.clear();
        board.assign(n, string(n, '.'));
        place(0, 0, 0, 0);
        return boards;
    }
};
