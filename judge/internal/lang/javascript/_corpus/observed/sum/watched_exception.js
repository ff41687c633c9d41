const words = readline().split(" "), n = -1;
new Array(n); // watched: exception | `RangeError: Invalid array length` (here `n = -1`) | 抛出了异常
