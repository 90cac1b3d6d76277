"""A real package, or the stray `tests` that spylls installs would hide it in a child process."""
