"""`hexadome serve`: watching -> reading -> gallery -> pages -> routes -> server.

`studio` holds what is known now. Whatever takes seconds runs in `background` processes.
"""
