def total(numbers):
    while True:
        print("x")
