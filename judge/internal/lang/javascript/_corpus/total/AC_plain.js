var total = function(numbers) {
    let sum = 0;
    for (const number of numbers) sum += number;
    return sum;
};
