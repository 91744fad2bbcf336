"""The exceptions that hexadome raises on purpose."""


class HexadomeError(Exception):
    """The base of them all. Its message is written for the user."""


class SetupError(HexadomeError):
    """A game can't start, or can't go on, with the teams and scenario that it was given."""


class EndlessPlay(HexadomeError):
    """Effects kept feeding each other past the engine's caps."""

    def __init__(self, sources: tuple[str, ...]) -> None:
        super().__init__(sources)
        self.sources = sources
        """Ids of the abilities involved."""

    def __str__(self) -> str:
        return f"play never ends among {', '.join(self.sources) or 'the choices made'}"


class BrokenInvariant(HexadomeError):
    """The game reached a position that the rules don't allow."""
