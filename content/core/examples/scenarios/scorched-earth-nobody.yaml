name: In Scorched Earth, a zone that nobody stands in neither burns nor moves
scenario: scorched-earth
home: {8-ball: [2, 0]}
play: objectives
expect: {scoring-zone: centre, burnt: []}
