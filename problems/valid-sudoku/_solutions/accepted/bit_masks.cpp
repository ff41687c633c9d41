// Keep the digits of each unit as bits.
class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        int rows[9] = {}, columns[9] = {}, boxes[9] = {};
        for (int i = 0; i < 9; i++) {
            for (int j = 0; j < 9; j++) {
                if (board[i][j] == '.') continue;
                int bit = 1 << (board[i][j] - '0'), box = i / 3 * 3 + j / 3;
                if ((rows[i] | columns[j] | boxes[box]) & bit) return false;
                rows[i] |= bit;
                columns[j] |= bit;
                boxes[box] |= bit;
            }
        }
        return true;
    }
};
