"""Effects that can never happen, whatever other cards are in the game.

An ability is tried in every `Scene` that its moment allows: each way in which the pieces that it
speaks of can be related. Whatever a scene doesn't settle is taken to be possible.
"""
