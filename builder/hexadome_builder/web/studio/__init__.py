"""The studio, on top of `preview`: routes -> answers -> files -> forms.

The page holds an item as a plain value, and sends the value that it began with and the one that it
wants. `files/editing` merges those into the file, and `files/history` saves it so as to undo it.
"""
