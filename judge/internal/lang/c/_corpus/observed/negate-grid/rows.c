// input: [[1,-2],[],[3]]
void negateGrid(int** grid, int gridSize, int* gridColSize) {
    for (int i = 0; i < gridSize; i++)  // steps: 4  // step 1: grid = [[1,-2],[],[3]]; gridColSize = [2,0,1]; no i
        for (int j = 0; j < gridColSize[i]; j++)
            grid[i][j] *= -1;  // step 2: i = 0; j = 1
}  // step 1: grid = [[-1,2],[],[-3]]
