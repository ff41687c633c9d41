function total(numbers) {
    return numbers.reduce((a, b) => a + b, 0);
} // The last line is a comment.
