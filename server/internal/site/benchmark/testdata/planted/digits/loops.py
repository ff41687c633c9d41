n = int(input())  # wrong: input() => input("n = ")
rest = n
total = 0
backwards = 0
while rest != 0:
    digit = rest % 10
    total += digit  # wrong: += => =
    backwards = backwards * 10 + digit
    rest = rest // 10  # endless@5: rest = rest => n = rest
print(total, backwards)  # wrong: backwards => backwards, sep=""

prime = n > 1  # wrong: n > 1 => True
d = 2
while d * d <= n:
    if n % d == 0:
        prime = False
        break  # endless@14: break => continue
    d += 1  # wrong: 1 => 2
if prime:
    print("YES")  # wrong: YES => Yes
else:
    print("NO")
