# A pack: your characters, tactics, states and scenarios, one to a file, in the folders beside this.
# A line that starts with "#" is a comment, which hexadome skips.
format: 1
id: $id
name: $name
version: 0.1.0  # Raise it when you share a change.
requires: [core]  # The packs whose cards, states and dice yours uses.
$author

# To use one of these, delete its "# ".
# description: A line or two about the pack.
# colour: "#3D5A80"
# mark: Short name
# theme: comic
