// Count each island when it is first met, and sink all of it.
class Solution {
    static void sink(vector<vector<char>>& grid, int startRow, int startColumn) {
        int rows = grid.size(), columns = grid[0].size();
        vector<pair<int, int>> stack;
        auto visit = [&](int r, int c) {
            if (r < 0 || r >= rows || c < 0 || c >= columns || grid[r][c] != '1') return;
            grid[r][c] = '0';
            stack.emplace_back(r, c);
        };
        visit(startRow, startColumn);
        while (!stack.empty()) {
            auto [row, column] = stack.back();
            stack.pop_back();
            visit(row - 1, column);
            visit(row + 1, column);
            visit(row, column - 1);
            visit(row, column + 1);
        }
    }

public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (size_t row = 0; row < grid.size(); row++) {
            for (size_t column = 0; column < grid[row].size(); column++) {
                if (grid[row][column] == '1') {
                    islands++;
                    sink(grid, row, column);
                }
            }
        }
        return islands;
    }
};
