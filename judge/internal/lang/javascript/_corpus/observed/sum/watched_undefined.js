const words = readline().split(" ");
console.log(words[words.length / 2]); // watched: exception | reads `words[1.5]`, but an index must be an integer | 必须是整数
