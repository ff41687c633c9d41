from parts.adding import total

print(total(input()))
