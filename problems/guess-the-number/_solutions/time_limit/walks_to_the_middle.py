# Finds the middle by stepping in from both ends.
n, k = map(int, input().split())
lo, hi = 1, n
while True:
    guess, other = lo, hi
    while guess + 1 < other:
        guess, other = guess + 1, other - 1
    print(guess, flush=True)
    reply = input()
    if reply == "correct":
        break
    if reply == "higher":
        lo = guess + 1
    else:
        hi = guess - 1
