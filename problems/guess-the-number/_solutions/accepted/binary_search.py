# Guess the middle of what is left.
n, k = map(int, input().split())
lo, hi = 1, n
while True:
    guess = (lo + hi) // 2
    print(guess, flush=True)
    reply = input()
    if reply == "correct":
        break
    if reply == "higher":
        lo = guess + 1
    else:
        hi = guess - 1
