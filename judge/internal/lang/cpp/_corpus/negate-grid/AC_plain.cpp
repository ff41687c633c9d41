void negateGrid(vector<vector<int>>& grid) {
    for (auto& row : grid)
        for (int& x : row) x = -x;
}
