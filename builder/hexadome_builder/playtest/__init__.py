"""Experiments in which bots play a pack's cards. `running.playtest` is the way in.

subjects -> plans -> trials (on `processes` or a `cluster`) -> tallies -> summary -> text, page
"""
