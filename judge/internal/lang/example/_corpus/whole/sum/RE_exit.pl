exit 3;  # expect: code 3
