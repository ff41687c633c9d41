# The prompt becomes part of the output.
a, b = map(int, input("Enter two numbers: ").split())
print(a + b)
