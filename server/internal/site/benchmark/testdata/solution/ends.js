var ends = function(numbers) {
    return numbers[0] + numbers[numbers.length - 1];
};
