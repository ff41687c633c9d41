# Reads an input on standard input. Exits with 42 if it is legal, or prints why not and exits with 43.
# Here: one line of 1 to 100000 integers from -10^9 to 10^9, with single spaces between.
import re
import sys


def require(condition: object, reason: str) -> None:
    if not condition:
        print(reason)
        sys.exit(43)


text = sys.stdin.read()
require(text.endswith("\n"), "the input must end with a line break")
words = text[:-1].split(" ")
require(len(words) <= 100000, "there are more than 100000 numbers")
for word in words:
    require(re.fullmatch("0|-?[1-9][0-9]{0,9}", word), f"'{word}' is not an integer")
    require(abs(int(word)) <= 10**9, f"{word} is out of range")
sys.exit(42)
