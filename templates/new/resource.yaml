# A resource: something that a character gathers and spends. Cards use it with these steps:
#   - gain: {resource: $id, amount: 1}
#   - pay: {resource: $id, amount: 2}
# A character starts with some if its file has the line `resources: {$id: 3}`.
name: $name
icon: gem  # One of hexadome's icons, or a picture in your pack: art/rage.svg
cap: 5  # The most that one character can have.
lost-when-fragged: false
prints-as: track  # Or `tokens`.
