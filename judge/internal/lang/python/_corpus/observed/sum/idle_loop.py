# cut
n = 0
while True: pass  # step 500: n = 0
