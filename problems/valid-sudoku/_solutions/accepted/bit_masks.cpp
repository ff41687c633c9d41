// Keep, for each digit, the 27 units that hold it as bits.
class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        int units[9] = {};
        for (int i = 0; i < 9; i++) {
            for (int j = 0; j < 9; j++) {
                if (board[i][j] == '.') continue;
                int mine = 1 << i | 1 << (9 + j) | 1 << (18 + i / 3 * 3 + j / 3);
                int& taken = units[board[i][j] - '1'];
                if (taken & mine) return false;
                taken |= mine;
            }
        }
        return true;
    }
};
