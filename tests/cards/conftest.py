import pytest

from cards.translation import speaking


@pytest.fixture(autouse=True)
def in_english():
    with speaking("en"):
        yield
