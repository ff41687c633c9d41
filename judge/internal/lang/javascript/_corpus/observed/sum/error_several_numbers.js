BigInt(readline()); // finding: format | it holds 3 | 有 3 个数
