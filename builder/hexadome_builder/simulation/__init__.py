"""Playing with loaded packs: games, replays, playtests, odds and sight."""
