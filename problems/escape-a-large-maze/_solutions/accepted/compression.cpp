// Keep only the named lines and their neighbours, then search the small grid.
class Solution {
public:
    bool isEscapePossible(vector<vector<int>> blocked, vector<int> source, vector<int> target) {
        blocked.push_back(source);
        map<int, int> index[2];
        for (int axis : {0, 1}) {
            auto keep = [&](int line) {
                for (int near = max(line - 1, 0); near <= min(line + 1, 999999); near++) index[axis][near];
            };
            keep(target[axis]);
            for (auto& cell : blocked) keep(cell[axis]);
            int count = 0;
            for (auto& entry : index[axis]) entry.second = count++;
        }
        int height = index[0].size(), width = index[1].size();
        vector closed(height, vector<bool>(width));
        for (auto& cell : blocked) closed[index[0][cell[0]]][index[1][cell[1]]] = true;
        vector<pair<int, int>> open{{index[0][source[0]], index[1][source[1]]}};
        while (!open.empty()) {
            auto [x, y] = open.back();
            open.pop_back();
            for (auto [i, j] : {pair{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}}) {
                if (i < 0 || j < 0 || i >= height || j >= width || closed[i][j]) continue;
                closed[i][j] = true;
                open.emplace_back(i, j);
            }
        }
        return closed[index[0][target[0]]][index[1][target[1]]];
    }
};
