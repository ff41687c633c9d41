n = int(input())
print(sum(map(int, str(n))), int(str(n)[::-1]))
print("YES" if n > 1 and all(n % d for d in range(2, n)) else "NO")
