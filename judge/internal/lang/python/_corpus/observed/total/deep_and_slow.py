def down(n):
    return n and down(n - 1) + 1  # spins


def total(numbers):
    while True:
        down(3000)
