def total(numbers):
    return len(b"x" * (800 << 20))
