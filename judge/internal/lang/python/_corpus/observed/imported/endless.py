def total(numbers):
    numbers.sort()
    while True: numbers.reverse()  # spins
