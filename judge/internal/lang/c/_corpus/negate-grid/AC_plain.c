void negateGrid(int** grid, int gridSize, int* gridColSize) {
    for (int i = 0; i < gridSize; i++) {
        for (int j = 0; j < gridColSize[i]; j++) grid[i][j] = -grid[i][j];
    }
}
