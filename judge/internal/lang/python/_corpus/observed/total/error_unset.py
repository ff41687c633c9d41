def total(numbers):
    if not numbers:
        result = 0
    return result  # finding: uninitialised | `result` before it has been given a value | 还没有被赋值
