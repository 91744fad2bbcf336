"""Experiments in which bots play a pack's cards. `running.playtest` is the entry point.

plans -> trials (on a `pool` or `cluster`) -> tallies -> summary -> text, page
"""
