# expect: line 4, in total
# expect: IndexError
def total(numbers):
    return numbers[len(numbers)]
