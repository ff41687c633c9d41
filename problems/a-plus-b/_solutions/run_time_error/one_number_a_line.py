# Mistake: Expects each number on a line of its own.
# 错误：以为每个数各占一行。
print(int(input()) + int(input()))
