# Rules that no shipped card reaches, and one of each thing that a fan pack can add.
format: 1
id: proving-ground
name: Proving Ground
