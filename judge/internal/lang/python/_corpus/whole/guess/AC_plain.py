low, high = 1, 100
replies = open("/dev/stdin")
while True:
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = replies.readline().strip()
    if reply == "correct":
        break
    low, high = (guess + 1, high) if reply == "higher" else (low, guess - 1)
