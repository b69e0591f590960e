"""The players of 你頂我搞. Each sees the `View` and her own `Mind`, and keeps nothing."""
