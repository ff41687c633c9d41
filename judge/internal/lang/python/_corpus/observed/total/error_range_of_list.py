def total(numbers):
    for i in range(numbers):  # finding: exception | `len(numbers)` | 列表
        pass
