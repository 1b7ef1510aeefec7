format: 1
language: xx
provenance: Invented for the tests.
axes:
  - [joy, sadness]
categories:
  joy: {label: Joy, words: [mirth, glee, cheer]}
  sadness:
    words: {gloom: 1, sorrow: 1, woe: 0.5}
  fear: [dread, panic, terror]
