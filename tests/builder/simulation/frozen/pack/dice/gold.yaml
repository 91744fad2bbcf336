name: Gold
letter: G
colour: "#DDAA00"
faces: [[critical-success], [success, special], [success], [success, block], [special], []]
