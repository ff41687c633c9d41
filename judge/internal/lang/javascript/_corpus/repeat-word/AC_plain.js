const repeatWord = (word, counts) => counts.map((count) => Array(count).fill(word));
