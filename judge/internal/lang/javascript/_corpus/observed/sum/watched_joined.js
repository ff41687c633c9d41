let sum = 0;
for (const word of readline().split(" ")) sum += word; // watched: format | joins strings | 拼接
console.log(sum);
