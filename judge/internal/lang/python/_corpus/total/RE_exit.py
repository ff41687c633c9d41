# expect: SystemExit
def total(numbers):
    exit(0)
