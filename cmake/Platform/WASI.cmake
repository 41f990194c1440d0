# CMake before 3.31 does not know this system, and asks only that the file exist.
