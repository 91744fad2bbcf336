"""`Context.copy` lists its fields by hand, for speed."""

from dataclasses import fields

from hexadome_engine.state.context import Context


def test_a_copy_keeps_every_field():
    values = {field.name: object() for field in fields(Context)}
    copy = Context(**values).copy()
    assert {name: getattr(copy, name) for name in values} == values
