"""The one way to write a user's files: `outputs` -> `changes` -> `journal`."""
