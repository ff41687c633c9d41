const text = require("fs").readFileSync("in.txt", "utf8"); // finding: format | opens `in.txt` | 评测机上没有
