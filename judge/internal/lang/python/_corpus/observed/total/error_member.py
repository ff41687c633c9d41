def total(numbers):
    numbers.push(0)  # finding: exception | did you mean `append`? | 没有名为 `push`
