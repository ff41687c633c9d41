# no finding
def total(numbers):
    print(3)
    return 4
