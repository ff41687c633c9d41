var total = function (numbers) {
  const grid = [[1], [2]];
  for (let i = 0; i < 2; i++)
    grid[i + 1][0] = grid[i][0]; // watched: exception | `grid[2]`, but `grid` has 2 elements, 0 to 1 (here `grid = [[1], [1]]`, `i = 1`) | 只有 2 个元素
};
