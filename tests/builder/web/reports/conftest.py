from builder.simulation.playtest.conftest import small_content, world

__all__ = ["small_content", "world"]
