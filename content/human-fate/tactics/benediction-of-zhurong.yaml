name: Benediction of Zhùróng
number: "109"
character: bixie
when: my-activation
played-by: bixie
do:
  - displace: {who: self}
  - gain: {action-points: 1}
