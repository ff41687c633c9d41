const repeatWord = (word) => Array(1e5).fill(Array(1e5).fill(word));
