"""Playing games with loaded packs: choosing who plays, the log, replays and test games."""
