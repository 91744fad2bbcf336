"""The rules of actions, rolls, damage, movement and triggers, as plain functions."""
