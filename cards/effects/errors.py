"""The one way in which an effect is refused."""


class EffectError(ValueError):
    """A fault in an effect. `column` counts characters from 1, in the text as it was typed."""

    def __init__(self, column: int, cause: str, suggestion: str = "") -> None:
        super().__init__(column, cause, suggestion)
        self.column = column
        self.cause = cause
        self.suggestion = suggestion

    def __str__(self) -> str:
        return f"{self.column}: {self.cause} {self.suggestion}".rstrip()
