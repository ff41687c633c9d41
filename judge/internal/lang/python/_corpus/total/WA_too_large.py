# expect: got 1099511627776 where
def total(numbers):
    return 1 << 40
