// Negating 0 gives -0.
var negateGrid = function(grid) {
    grid.forEach((row, i) => { grid[i] = row.map((x) => -x); });
};
