def total(numbers):
    for i, x in numbers:  # finding: exception | a single `int` | 解包
        pass
