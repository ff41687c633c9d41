def total(numbers):
    while True:
        print("again and again")
