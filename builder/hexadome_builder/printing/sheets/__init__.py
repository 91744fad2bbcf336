"""Lays rendered cards out on sheets."""
