"""Packs in other forms: spreadsheets and errata."""
