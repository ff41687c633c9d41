# Stops when one number is left, without guessing it.
n, k = map(int, input().split())
lo, hi = 1, n
while lo < hi:
    guess = (lo + hi) // 2
    print(guess, flush=True)
    reply = input()
    if reply == "correct":
        break
    if reply == "higher":
        lo = guess + 1
    else:
        hi = guess - 1
