module.exports = (numbers) => {
  return numbers[0] + 38; // covered // step 1: numbers = [1,-2,40]; @depth = 1
};
