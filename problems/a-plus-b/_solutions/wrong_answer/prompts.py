# Mistake: The prompt becomes part of the output.
# 错误：提示语也成了输出的一部分。
a, b = map(int, input("Enter two numbers: ").split())
print(a + b)
