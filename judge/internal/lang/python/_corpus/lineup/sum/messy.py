import sys, threading
out = open(1, "w", closefd=False)
def main():
    numbers = list(map(int, sys.stdin.readline().split()))  # RE: split() => split(",")
    sum = at = 0  # WA: = 0 => = 2
    while at < len(numbers):
        x = numbers[at]
        if x > 0:  # AC: > 0 => >= 0 # CE: > 0 => = 0
            sum += x
        else:
            sum -= -x  # WA: -x => x
        at += 1  # TLE: 1 => 0
    out.write(f"{sum}\n")
    out.flush()
if __name__ == "__main__":
    threading.Thread(target=main).start()
    exit(0)  # RE: 0 => 3 # RE: exit(0) => 1 / 0
