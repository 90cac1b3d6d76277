import pytest

from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader import read_word_list


@pytest.fixture
def read(tmp_path):
    """Save text or bytes as a file and read it. Keywords are ReadOptions."""

    def read(content, name="list.txt", *, ranked=False, **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_word_list(path, ReadOptions(**options), ranked=ranked)

    return read
