import pytest

from cards.messages import speaking


@pytest.fixture(autouse=True)
def in_english():
    with speaking("en"):
        yield
