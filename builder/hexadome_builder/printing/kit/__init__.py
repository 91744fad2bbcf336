"""All that one game needs, from whatever packs: on paper, or as a Tabletop Simulator table."""
