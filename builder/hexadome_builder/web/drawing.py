"""Fonts, PDFium and the galleries are not thread-safe, so all that is served draws in turn."""

import threading

DRAWING = threading.RLock()
