"""Errors that the player is meant to read."""

import errno

from ghost_desktop.messages import mark, tr

_REASONS: dict[int | None, str] = {
    errno.EACCES: mark("permission denied"),
    errno.EBUSY: mark("device or resource busy"),
    errno.EEXIST: mark("file exists"),
    errno.EFBIG: mark("file too large"),
    errno.EIO: mark("input/output error"),
    errno.EISDIR: mark("is a directory"),
    errno.EMFILE: mark("too many open files"),
    errno.ENAMETOOLONG: mark("file name too long"),
    errno.ENOENT: mark("no such file or directory"),
    errno.ENOMEM: mark("cannot allocate memory"),
    errno.ENOSPC: mark("no space left on device"),
    errno.ENOTDIR: mark("not a directory"),
    errno.EPERM: mark("operation not permitted"),
    errno.EROFS: mark("read-only file system"),
}


class GhostError(Exception):
    """Bad input or a refused request. The message is one line that names the cause."""


def reason(error: Exception) -> str:
    """Say why the system refused, for the middle of a sentence. A rare reason is untranslated."""
    if not isinstance(error, OSError):
        return str(error)
    return tr(_REASONS[error.errno]) if error.errno in _REASONS else error.strerror or str(error)
