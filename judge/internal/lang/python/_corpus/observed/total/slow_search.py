def total(numbers):
    seen = list(range(20000))
    for i in range(10**9):
        if -i in seen:  # spins
            continue
        numbers[0] += 1
