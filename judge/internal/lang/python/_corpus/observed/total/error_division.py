def total(numbers):
    return sum(numbers) // 2 / (len(numbers) - 2)  # finding: exception | divides by `len(numbers) - 2` | 除以了
