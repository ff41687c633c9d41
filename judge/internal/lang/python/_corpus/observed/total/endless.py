# cut
def count(n):
    i = 0  # covered
    while i < n:  # spins  # step 5: i = 0
        i *= 2  # spins  # covered
    return i  # not covered


def total(numbers):
    return count(len(numbers))  # waits
