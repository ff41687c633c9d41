// expect: grid[1] is NULL, but gridColSize[1] is 2
void negateGrid(int** grid, int gridSize, int* gridColSize) {
    grid[1] = NULL;
}
