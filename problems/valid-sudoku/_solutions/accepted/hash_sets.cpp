// Keep a set of digits for each row, column and box.
class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        unordered_set<char> rows[9], columns[9], boxes[9];
        for (int i = 0; i < 9; i++) {
            for (int j = 0; j < 9; j++) {
                if (board[i][j] == '.') continue;
                for (auto* unit : {&rows[i], &columns[j], &boxes[i / 3 * 3 + j / 3]}) {
                    if (!unit->insert(board[i][j]).second) return false;
                }
            }
        }
        return true;
    }
};
