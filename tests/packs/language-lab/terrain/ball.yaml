name: Ball
