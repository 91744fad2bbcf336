name: Up Close
when: my-frag
against: {one: enemies, range: 1, with-state: dazzled}
do:
  - gain: {action-points: 2}
