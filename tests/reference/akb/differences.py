"""Where the engine's story of a game parts from a plain reading's."""


def assert_same_story(found, expected):
    differences = {
        name: {"engine": found[name], "reference": expected[name]}
        for name in expected
        if found[name] != expected[name]
    }
    assert not differences, differences
