def total(numbers):
    result = 0
    def add(n):
        result = result + n  # finding: exception | `nonlocal result` | `nonlocal result`
    add(1)
