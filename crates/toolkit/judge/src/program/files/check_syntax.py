"""Refuses a source that Python would refuse, and otherwise prints the interpreter."""

import sys
import tokenize

sys.tracebacklimit = 0
with tokenize.open(sys.argv[1]) as source:
    compile(source.read(), sys.argv[1], "exec")
print(sys.executable)
