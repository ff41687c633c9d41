// Search from both ends; n walls shut in at most n(n-1)/2 cells.
class Solution {
    static bool escapes(const vector<vector<int>>& blocked, const vector<int>& start, const vector<int>& goal) {
        const int side = 1000000;
        auto key = [](long long x, long long y) { return x * side + y; };
        unordered_set<long long> closed{key(start[0], start[1])};
        for (auto& cell : blocked) closed.insert(key(cell[0], cell[1]));
        vector<pair<int, int>> found{{start[0], start[1]}};
        size_t limit = blocked.size() * (blocked.size() - 1) / 2;
        for (size_t next = 0; next < found.size(); next++) {
            auto [x, y] = found[next];
            if ((x == goal[0] && y == goal[1]) || found.size() > limit) return true;
            for (auto [i, j] : {pair{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}}) {
                if (min(i, j) >= 0 && max(i, j) < side && closed.insert(key(i, j)).second) found.emplace_back(i, j);
            }
        }
        return false;
    }

public:
    bool isEscapePossible(vector<vector<int>>& blocked, vector<int>& source, vector<int>& target) {
        return escapes(blocked, source, target) && escapes(blocked, target, source);
    }
};
