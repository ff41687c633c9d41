void negateGrid(int** grid, int gridSize, int* gridColSize) {
    for (int i = 0; i < gridSize; i++) {
        int* row = realloc(grid[i], 4096);
        grid[i] = calloc(gridColSize[i], sizeof(int));
        for (int j = 0; j < gridColSize[i]; j++) grid[i][j] = -row[j];
        free(row);
    }
}
