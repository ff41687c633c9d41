#!/usr/bin/env python3
"""Compares lines, ignoring blanks at their ends and empty lines at the end."""

import sys


def lines(text: bytes) -> list[bytes]:
    return [line.rstrip(b" \t\r") for line in text.rstrip(b" \t\r\n").split(b"\n")]


with open(sys.argv[2], "rb") as answer:
    sys.exit(42 if lines(answer.read()) == lines(sys.stdin.buffer.read()) else 43)
