name: Curse of Xuanwu
number: "108"
character: bixie
when: my-activation
do:
  - impose: {state: minus-2-speed, who: {one: pieces, with-state: marked}}
