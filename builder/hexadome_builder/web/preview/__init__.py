"""`hexadome serve`: watching -> snapshot -> gallery -> pages -> routes -> server.

`live` holds what is known now. Whatever takes seconds runs in `background` processes.
"""
