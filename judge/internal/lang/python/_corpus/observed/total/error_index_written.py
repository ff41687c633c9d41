def total(numbers):
    sums = []
    sums[0] = numbers[0]  # finding: exception | writes `sums[0]`, but `sums` is empty | 是空的
