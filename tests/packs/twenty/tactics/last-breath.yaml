# She is about to be sent to the infirmary. She first performs a free attack on whoever damaged her.
name: Last Breath
character: selene
played-by: selene
when: my-defeat
do:
  - perform: {who: self, action: attacks, at: attacker}
