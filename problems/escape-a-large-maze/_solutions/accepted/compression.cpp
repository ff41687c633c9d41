// Shrink each run of empty lines to one line, then search the small grid.
class Solution {
    static constexpr int last = 999999;

    static map<int, int> compress(const vector<vector<int>>& cells, int axis) {
        set<int> lines{0, last};
        for (const auto& cell : cells) lines.insert(cell[axis]);
        map<int, int> index;
        int before = 0, number = 0;
        for (int line : lines) {
            number += min(line - before, 2);
            index[line] = number;
            before = line;
        }
        return index;
    }

public:
    bool isEscapePossible(vector<vector<int>>& blocked, vector<int>& source, vector<int>& target) {
        vector<vector<int>> cells = blocked;
        cells.push_back(source);
        cells.push_back(target);
        map<int, int> rows = compress(cells, 0), columns = compress(cells, 1);
        int height = rows[last] + 1, width = columns[last] + 1;

        vector closed(height, vector<bool>(width));
        for (const auto& cell : blocked) closed[rows[cell[0]]][columns[cell[1]]] = true;
        vector<pair<int, int>> stack;
        auto visit = [&](int x, int y) {
            if (x < 0 || x >= height || y < 0 || y >= width || closed[x][y]) return;
            closed[x][y] = true;
            stack.emplace_back(x, y);
        };
        visit(rows[source[0]], columns[source[1]]);
        while (!stack.empty()) {
            auto [x, y] = stack.back();
            stack.pop_back();
            visit(x - 1, y);
            visit(x + 1, y);
            visit(x, y - 1);
            visit(x, y + 1);
        }
        return closed[rows[target[0]]][columns[target[1]]];
    }
};
