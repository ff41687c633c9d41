const words = readline().split(" "), n = -1;
new Array(n); // watched: exception | far too large (here `n = -1`) | 长度是负数
