"""Prints the version, the interpreter, its library and its folders of packages."""

import os
import site
import sys

if sys.version_info < (3, 8):  # noqa: UP036
    sys.exit("it is older than Python 3.8")
print("Python " + sys.version.split()[0])
print(sys.executable)
print(os.path.dirname(os.path.realpath(os.__file__)))
folders = filter(os.path.isdir, site.getsitepackages())
print("packages=" + ":".join(map(os.path.realpath, folders)))
