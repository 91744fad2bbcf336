name: Grey
letter: Y
colour: "#888888"
faces: [[critical-block], [block], [block, special], [success], [], []]
