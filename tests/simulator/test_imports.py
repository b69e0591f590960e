"""Each game's engine has one import circle, where effects and triggers call each other."""

import grimp

RECURSIVE_RULES = {
    f"simulator.akb.{name}"
    for name in (
        *("effects.steps", "effects.actions", "effects.opponent", "effects.triggers"),
        *("effects.changes", "effects.moving"),
        *("careers", "jobs", "draft", "fatigue"),
    )
} | {
    f"simulator.showbiz.{name}"
    for name in (
        *("effects.running", "effects.triggers", "effects.standing", "effects.undoing"),
        *("effects.steps", "effects.amounts", "effects.choosing", "effects.moving"),
        *("effects.tucking", "effects.revealed"),
        *("equipment", "events", "tasks", "teams"),
    )
}


def test_no_other_module_is_in_a_circle():
    graph = grimp.build_graph("simulator", "strategies", cache_dir=None)
    in_circles = {
        module
        for module in graph.modules
        if graph.find_upstream_modules(module) & graph.find_downstream_modules(module)
    }
    assert in_circles == RECURSIVE_RULES
