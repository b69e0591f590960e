"""The strategies for 你頂我搞. Each sees the `View` and its `AgentState`, and remembers nothing."""
