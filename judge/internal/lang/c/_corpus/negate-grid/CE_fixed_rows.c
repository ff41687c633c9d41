// expect: solution.c:2: error: expected the declaration void negateGrid(int** grid, int gridSize, int* gridColSize)
void negateGrid(int grid[2][2], int gridSize, int* gridColSize) {}
