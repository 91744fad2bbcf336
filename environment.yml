# Python, Pango and hexadome in one step, on any system. See docs/installing.md.
name: hexadome
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.13
  - pango
  - cffi  # conda-forge's build looks for Pango inside the environment
  - pip
  - pip: [.]
