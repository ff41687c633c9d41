# expect: "solution.py", line 2
print(1 +)
