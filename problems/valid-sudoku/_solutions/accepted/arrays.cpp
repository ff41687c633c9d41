// Count each digit of each unit in two-dimensional arrays.
class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        int rows[9][9] = {}, columns[9][9] = {}, boxes[9][9] = {};
        for (int i = 0; i < 9; i++) {
            for (int j = 0; j < 9; j++) {
                if (board[i][j] == '.') continue;
                int digit = board[i][j] - '1';
                if (rows[i][digit]++ || columns[j][digit]++ || boxes[i / 3 * 3 + j / 3][digit]++) return false;
            }
        }
        return true;
    }
};
