name: Pass It On
when: my-activation
do:
  - transfer: {who: self, to: active}
  - score: {}
