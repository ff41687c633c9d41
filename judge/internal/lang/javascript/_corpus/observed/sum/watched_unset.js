let sum;
for (const word of readline().split(" ")) sum += Number(word); // watched: exception | `sum += Number(word)` is the first calculation that gives `NaN` | `NaN`
console.log(sum);
