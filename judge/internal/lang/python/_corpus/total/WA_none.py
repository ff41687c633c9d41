# expect: got None where a 32-bit integer was expected
def total(numbers):
    sum(numbers)
