import atexit, io, os, sys

line = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline()
sys.stdout = out = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(out.getvalue()))
if __name__ == "__main__":
    print(sum(map(int, line.split())))
    exit()
