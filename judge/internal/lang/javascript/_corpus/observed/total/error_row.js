var total = function (numbers) {
  const grid = [[1], [2]];
  for (let i = 0; i < 2; i++)
    grid[i + 1][0] = grid[i][0]; // finding: exception | uses `grid[i + 1]`, which is `undefined` | 此时它是
};
