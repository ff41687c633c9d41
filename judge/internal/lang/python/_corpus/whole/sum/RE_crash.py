# expect: "solution.py", line 2
print(input().split()[99])
# expect: IndexError
