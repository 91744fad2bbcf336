"""`hexadome serve`: file_watcher -> pack_snapshot -> gallery -> preview_page -> routes.

`live_pack` holds the current state. Whatever takes seconds runs in a `background` process.
"""
