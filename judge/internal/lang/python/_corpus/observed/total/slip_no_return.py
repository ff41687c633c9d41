def total(numbers):
    for n in numbers:
        if n > 5:
            return n  # finding: exception | `total` ended without returning a value | 没有返回值
