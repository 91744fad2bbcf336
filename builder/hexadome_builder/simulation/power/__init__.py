"""What a character can do, from its mechanics and with no games. Start at `profile.power_profile`.

yields (of steps) -> rounds (of a whole card) -> profile (beside the published cards)
"""
