"""Experiments in which bots play a pack's cards. `running.playtest` is the entry point.

plans -> trials -> playing -> tallies -> evidence -> verdicts -> suggestions -> summary
"""
