"""Compiles each source to bytecode under OUT, or prints its syntax error.

Usage: check.py OUT SOURCE...
"""

import marshal
import os
import sys

# importlib.util has the same names, and takes longer to import than all the rest.
from _frozen_importlib_external import MAGIC_NUMBER, cache_from_source

# PEP 552: a file that is based on a hash, which nobody checks.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def check(out: str, path: str) -> bool:
    with open(path, "rb") as source:
        try:
            code = compile(source.read(), path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            sys.excepthook(type(error), error.with_traceback(None), None)
            if sys.version_info < (3, 10) and (getattr(error, "text", "") or "").lstrip().startswith("match "):
                sys.stderr.write("A match statement needs Python 3.10 or later.\n")
            return False
    target = os.path.join(out, cache_from_source(path))
    os.makedirs(os.path.dirname(target), exist_ok=True)
    with open(target, "wb") as compiled:
        compiled.write(MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))
    return True


os.umask(0)  # the judge, who may be another user, removes these folders
sys.setrecursionlimit(20_000)
sys.exit(0 if all(check(sys.argv[1], path) for path in sys.argv[2:]) else 1)
