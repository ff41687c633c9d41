import re
text = input()
re.match(r"(a+)+b", "a" * 60)  # spins
