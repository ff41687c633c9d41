let sum;
for (const word of readline().split(" ")) sum += Number(word); // watched: exception | `sum += Number(word)` is the first result that is `NaN` | `NaN`
console.log(sum);
