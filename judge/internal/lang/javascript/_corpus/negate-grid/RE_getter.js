// expect: Error: not today
var negateGrid = (grid) => { Object.defineProperty(grid, 0, { get() { throw new Error("not today"); } }); };
