def total(numbers):
    return abs(numbers(0))  # finding: exception | calls `numbers`, which is not a function | 不是函数
