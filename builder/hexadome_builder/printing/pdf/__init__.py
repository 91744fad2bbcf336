"""Lays out HTML with WeasyPrint, and assembles PDFs."""
