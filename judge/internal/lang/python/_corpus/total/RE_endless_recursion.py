# expect: RecursionError
def total(numbers):
    return 1 + total(numbers)
