module.exports = (numbers) => {
  return numbers[7].size; // finding: exception | `numbers[7]` | `undefined`
};
