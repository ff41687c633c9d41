def total(numbers): print(sum(numbers))  # finding: format | prints the answer | 打印
