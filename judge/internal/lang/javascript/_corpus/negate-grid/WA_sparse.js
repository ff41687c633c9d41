// expect: got undefined where a 32-bit integer was expected
var negateGrid = (grid) => { grid[0].length = 2 ** 32 - 1; };
