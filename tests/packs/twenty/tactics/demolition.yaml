# Remove an obstacle at 1-4 from the board; every character next to it takes 1 damage.
name: Demolition
character: tinker
played-by: tinker
when: my-activation
do:
  - choose: {who: {one: obstacles, range: 1-4}}
  - damage: {who: {all: characters, next-to: chosen}}
  - dismiss: {who: chosen}
